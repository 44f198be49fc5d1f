#include "engine/internal/program/phrases.h"

#include "engine/dice/detail/eval/eval.h"
#include "engine/internal/program/limits.h"
#include "engine/text/numbers.h"

#include <algorithm>
#include <charconv>

namespace alea::program {
namespace {

constexpr double kFormulaCharacterWork = 1000;

std::optional<std::string> plainDice(const Pool& pool) {
    const Histogram& faces = pool.faces;
    if (pool.isHand || faces.empty() || !faces.shape(1).even) {
        return std::nullopt;
    }
    const std::string sides = 'd' + std::to_string(faces.size());
    if (faces.outcomes.front() == 1) {
        return pool.count == 1 ? sides : std::to_string(pool.count) + sides;
    }
    return faces.outcomes.back() == -1 ? std::optional(std::to_string(-pool.count) + sides)
                                       : std::nullopt;
}

/// The outcome and the name in "1: hit".
std::optional<std::pair<Outcome, std::string_view>> labelIn(std::string_view part) {
    const std::size_t colon = part.find(':');
    std::string digits(trimmed(part.substr(0, colon)));
    digits.erase(0, digits.starts_with('+') ? 1 : 0);
    Outcome outcome = 0;
    const char* const end = digits.data() + digits.size();
    const auto [stop, error] = std::from_chars(digits.data(), end, outcome);
    if (colon == part.npos || error != std::errc() || stop != end) {
        return std::nullopt;
    }
    return std::pair(outcome, trimmed(part.substr(colon + 1)));
}

} // namespace

std::string shownInName(const Value& value) {
    const Pool* pool = value.pool();
    if (pool == nullptr) {
        return value.number() != nullptr ? std::to_string(*value.number()) : "{?}";
    }
    if (value.isEmptyDie()) {
        return "d{}";
    }
    const std::string count = pool->count == 1 ? "" : std::to_string(pool->count);
    const bool showsZero = pool->faces.outcomes == Items{0};
    return plainDice(*pool).value_or(count + (showsZero ? "d{0..0}" : "d{?}"));
}

std::optional<std::string> shownInFormula(const Value& value) {
    if (value.number() != nullptr) {
        return std::to_string(*value.number());
    }
    return value.pool() != nullptr ? plainDice(*value.pool()) : std::nullopt;
}

Labels labelsOf(std::string_view text) {
    Labels labels;
    std::string* last = nullptr;
    for (std::size_t start = 0; start <= text.size();) {
        const std::string_view part = text.substr(start, text.find(',', start) - start);
        start += part.size() + 1;
        const auto label = labelIn(part);
        if (label && !label->second.empty() && !labels.contains(label->first)) {
            last = &labels.emplace(*label).first->second;
        } else if (last != nullptr && !part.contains(':') && !trimmed(part).empty() &&
                   !std::string_view("-0123456789").contains(trimmed(part)[0])) {
            // A name may have commas.
            *last += ", " + std::string(trimmed(part));
        } else {
            fail(say::kBadLabels);
        }
    }
    return labels;
}

Histogram oddsOfFormula(const std::string& text, const dice::ParseOptions& options,
                        Budget& budget) {
    budget.spend(static_cast<double>(text.size()) * kFormulaCharacterWork);
    try {
        return dice::detail::oddsOfSyntax(dice::detail::parseSyntax(text, options), budget);
    } catch (const kernel::Refusal& refusal) {
        if (refusal.cause.is(msg::kernel::kStopped)) {
            fail(msg::kernel::kStopped);
        }
        fail(say::kInFormula, {text.size() > 100 ? std::string("…") : text, refusal.cause});
    }
}

} // namespace alea::program
