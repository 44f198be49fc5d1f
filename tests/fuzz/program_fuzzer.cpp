#include "engine/internal/program/program.h"

#include <algorithm>
#include <cstdint>
#include <cstdlib>

namespace {

using namespace alea;

void require(bool condition) {
    if (!condition) {
        std::abort();
    }
}

void checkMessage(const Message& message, std::string_view text) {
    require(!program::withPlace(message, text).english().empty());
    require(message.span() && message.span()->start + message.span()->length <= text.size());
}

void checkOdds(const Distribution& odds) {
    const auto outcomes = odds.outcomes();
    require(std::ranges::adjacent_find(outcomes, std::greater_equal{}) == outcomes.end());
    mpz_class sum;
    for (std::size_t i = 0; i < odds.size(); ++i) {
        require(odds.weight(i) > 0);
        sum += odds.weight(i);
    }
    require(sum == odds.total());
}

} // namespace

/// Any text is refused with a place, or has weights that add up and that plain expansion gives too.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const std::string_view text(reinterpret_cast<const char*>(data), size);
    const kernel::Supervision brief{.allowance = 0.0002};
    const auto answer = program::run(text, brief);
    if (!answer) {
        checkMessage(answer.error(), text);
        return 0;
    }
    for (const Message& note : answer->notes) {
        checkMessage(note, text);
    }
    const auto plain = program::run(text, brief, program::Method::PlainExpansion);
    for (std::size_t i = 0; i < answer->outputs.size(); ++i) {
        const program::Output& output = answer->outputs[i];
        if (output.odds) {
            checkOdds(*output.odds);
        }
        require(!plain || (plain->outputs.at(i).odds == output.odds &&
                           plain->outputs[i].name == output.name));
    }
    return 0;
}
