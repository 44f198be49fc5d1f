#include "engine/hero/detail/derived/own_places.h"

#include "engine/hero/detail/derived/rule_sum.h"

namespace alea::hero::detail {
namespace {

/// In the order of kDerivedPools, which is that of Derived.
constexpr std::array kPoolPlaces{&Hero::life, &Hero::stamina, &Hero::astral, &Hero::karma};

int followedMaximum(int maximum, Derived which, const RuleSum& was, const RuleSum& is) {
    using enum RuleSum::Basis;
    if (was.basis == is.basis) {
        return maximum == 0 ? 0 : maximum + is.total() - was.total();
    }
    if (is.basis == Known) {
        // What the player entered had the missing terms in it already.
        return maximum == 0 ? is.total() : maximum;
    }
    const bool isEnergy = which == Derived::Astral || which == Derived::Karma;
    const bool lostItsSource =
        isEnergy && was.basis == Known && (is.basis == None || maximum == was.total());
    return lostItsSource ? 0 : maximum;
}

int followedEncumbrance(int held, const Hero& before, const Hero& after) {
    const auto pieces = [](const Hero& hero) {
        return std::ranges::count_if(hero.profile.gear,
                                     [](const Item& item) { return item.armour.has_value(); });
    };
    const int was = ruleSum(before, Derived::Encumbrance).total();
    const int is = ruleSum(after, Derived::Encumbrance).total();
    // What the player entered stood in for the armour that was not known.
    const bool isExplained = held > was && is > was && pieces(after) > pieces(before);
    return isExplained ? std::max(held, is) : held + is - was;
}

} // namespace

std::optional<int> heldValue(const Hero& hero, Derived which) {
    if (indexOf(which) < kPoolPlaces.size()) {
        return (hero.*kPoolPlaces[indexOf(which)]).maximum;
    }
    return which == Derived::Encumbrance ? std::optional(hero.conditions.encumbrance)
                                         : std::nullopt;
}

void hold(Hero& hero, Derived which, int value) {
    const Range range = derivedRange(which, hero.rules);
    value = std::clamp(value, range.min, range.max);
    if (which == Derived::Encumbrance) {
        hero.conditions.encumbrance = value;
    } else {
        Points& points = hero.*kPoolPlaces.at(indexOf(which));
        points = value == 0 ? Points{} : withMaximum(points, value);
    }
}

void followSum(const Hero& before, Hero& after, Derived which) {
    const int held = *heldValue(after, which);
    const int followed =
        which == Derived::Encumbrance
            ? followedEncumbrance(held, before, after)
            : followedMaximum(held, which, ruleSum(before, which), ruleSum(after, which));
    if (followed != held) {
        hold(after, which, followed);
    }
}

void rebaseAdjustments(const Hero& before, Hero& after) {
    for (const Derived which : derivedValuesOf(after.rules)) {
        int& adjustment = after.profile.adjustments[indexOf(which)];
        if (adjustment == 0 || adjustment != before.profile.adjustments[indexOf(which)]) {
            continue;
        }
        const RuleSum was = ruleSum(before, which);
        const RuleSum is = ruleSum(after, which);
        if (was.basis != is.basis) {
            adjustment += was.total() - is.total();
        }
    }
}

bool hasDerived(dsa::Rules rules, Derived which) {
    const auto values = derivedValuesOf(rules);
    return std::ranges::find(values, which) != values.end();
}

} // namespace alea::hero::detail
