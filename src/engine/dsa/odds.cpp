#include "engine/dsa/odds.h"

#include "engine/dsa/detail/curve.h"
#include "engine/dsa/detail/rerolls.h"
#include "engine/dsa/detail/single_roll.h"
#include "engine/internal/dsa/edition.h"

#include <functional>
#include <utility>

namespace alea::dsa {
namespace {

template <typename Predicate>
Probability chanceThat(const CheckOdds& odds, const Predicate& holds) {
    int ways = 0;
    for (const CheckOdds::Case& each : odds.cases()) {
        ways += std::invoke(holds, each.outcome) ? each.ways : 0;
    }
    return {ways, odds.total()};
}

} // namespace

CheckOdds::CheckOdds(std::vector<Case> cases) : cases_(std::move(cases)), total_(0) {
    for (const Case& each : cases_) {
        total_ += each.ways;
    }
}

Probability CheckOdds::success() const {
    return chanceThat(*this, &CheckOutcome::passed);
}

Probability CheckOdds::critical() const {
    return chanceThat(*this, &CheckOutcome::isCritical);
}

Probability CheckOdds::botch() const {
    return chanceThat(*this, &CheckOutcome::isBotch);
}

Probability CheckOdds::exactly(int result) const {
    return chanceThat(
        *this, [&](const CheckOutcome& each) { return each.passed() && each.result == result; });
}

Probability CheckOdds::atLeast(int result) const {
    return chanceThat(
        *this, [&](const CheckOutcome& each) { return each.passed() && each.result >= result; });
}

CheckOdds odds(const Check& check) {
    if (!canBeTried(check)) {
        return {};
    }
    if (check.traits.aptitude || check.traits.incompetent) {
        return detail::Rerolls(check).oddsWithTrait();
    }
    return detail::singleRollOdds(check);
}

Probability successWithFate(const Check& check) {
    if (!editionOf(check.rules).hasFatePoints || !canBeTried(check)) {
        return odds(check).success();
    }
    return detail::Rerolls(check).successWithFate();
}

std::vector<ModifierChance> modifierCurve(const Check& check, Range modifiers) {
    return detail::curveOf(check, modifiers);
}

Gains oneMorePoint(const Check& check, const std::array<Attribute, 3>& attributes) {
    const mpq_class now = odds(check).success().reduced();
    const auto gainOf = [&](const Check& raised) {
        // A higher attribute can change the die that incompetence takes, and so, barely, do harm.
        const mpq_class gain = odds(raised).success().reduced() - now;
        return gain > 0 ? Probability(gain) : Probability();
    };

    Check better = check;
    ++better.value;
    Gains gains{.value = gainOf(better), .attributes = {}};
    for (std::size_t die = 0; die < 3; ++die) {
        better = check;
        for (std::size_t other = 0; other < 3; ++other) {
            better.attributes[other] += attributes[other] == attributes[die] ? 1 : 0;
        }
        gains.attributes[die] = gainOf(better);
    }
    return gains;
}

} // namespace alea::dsa
