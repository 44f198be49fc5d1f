#include "engine/dice/formula.h"
#include "engine/random/generator.h"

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

void checkRefusal(const Message& cause, std::string_view text) {
    require(!cause.english().empty());
    require(cause.span() && cause.span()->start + cause.span()->length <= text.size());
}

void checkFormula(std::string_view text, const dice::ParseOptions& options) {
    const auto formula = dice::Formula::parse(text, options);
    if (!formula) {
        checkRefusal(formula.error(), text);
        return;
    }
    require(!formula->reading().english().empty());
    for (const Message& note : formula->notes()) {
        require(!note.english().empty());
    }
    if (const auto sum = formula->plainSum()) {
        require(dice::Formula::parse(dice::formulaText(*sum))->plainSum() == sum);
    }

    const auto evaluation = formula->evaluate({.allowance = 0.001});
    if (!evaluation) {
        checkRefusal(evaluation.error(), text);
        return;
    }
    const Distribution& distribution = evaluation->distribution;
    const auto outcomes = distribution.outcomes();
    require(std::ranges::adjacent_find(outcomes, std::greater_equal{}) == outcomes.end());
    mpz_class sum;
    for (std::size_t i = 0; i < distribution.size(); ++i) {
        require(distribution.weight(i) > 0);
        sum += distribution.weight(i);
    }
    require(sum == distribution.total());

    Generator generator(1);
    if (const auto roll = formula->roll(generator)) {
        require(std::ranges::binary_search(outcomes, roll->total));
    }
}

} // namespace

/// Any text is refused with a place, or has weights that add up and a roll that they allow.
/// The length picks the dialect and the depth, so that an input is a plain formula.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const std::string_view text(reinterpret_cast<const char*>(data), size);
    dice::ParseOptions options{.dialect =
                                   size % 2 == 0 ? dice::Dialect::Standard : dice::Dialect::Roll20,
                               .depth = static_cast<int>(size % 5)};
    if (const auto name = dice::findParameter(text, options.dialect)) {
        options.parameter = {*name, static_cast<Outcome>(size % 7) - 1};
    }
    checkFormula(text, options);
    return 0;
}
