#include "engine/internal/hero/derived.h"

#include "engine/hero/detail/derived/own_places.h"
#include "engine/hero/detail/derived/rule_sum.h"
#include "engine/hero/detail/messages.h"

namespace alea::hero {
namespace {

Derivation withPlayersChange(const Hero& hero, Derived which, detail::RuleSum sum) {
    const int total = sum.total();
    const bool complete = sum.basis != detail::RuleSum::Basis::Incomplete;
    Derivation result{.value{}, .byTheRules{}, .terms = std::move(sum.terms)};
    if (complete) {
        result.byTheRules = total;
    }
    if (const auto held = detail::heldValue(hero, which)) {
        // Everybody has life, so a maximum of 0 there is one that has not been entered.
        const bool mayBeNone = complete && which != Derived::Life;
        result.value = *held != 0 || mayBeNone ? held : std::nullopt;
    } else if (const int change = hero.profile.adjustments[detail::indexOf(which)];
               complete || change != 0) {
        const Range range = derivedRange(which, hero.rules);
        result.value = std::clamp(total + change, range.min, range.max);
    }
    if (!result.value) {
        result.terms.clear();
    } else if (*result.value != total) {
        result.terms.push_back(
            {Message(complete ? msg::kTermYourChange : msg::kTermEntered), *result.value - total});
    }
    return result;
}

} // namespace

std::span<const Derived> derivedValuesOf(dsa::Rules rules) {
    using enum Derived;
    static constexpr std::array kOfDsa5{Life,  Astral,     Karma, Spirit,     Toughness,
                                        Speed, Initiative, Dodge, Protection, Encumbrance};
    static constexpr std::array kOfDsa41{
        Life,           Stamina,    Astral, Karma,      MagicResistance,
        WoundThreshold, Initiative, Dodge,  Protection, Encumbrance};
    if (rules == dsa::Rules::Basic) {
        return {};
    }
    return rules == dsa::Rules::Dsa5 ? kOfDsa5 : kOfDsa41;
}

std::string_view derivedKey(Derived which, dsa::Rules rules) {
    constexpr std::array<std::string_view, kDerivedCount> kKeys{
        "LeP", "AuP", "AsP", "KaP", "SK", "ZK", "MR", "WS", "INI", "GS", "AW", "RS", "BE"};
    return which == Derived::Dodge && rules == dsa::Rules::Dsa41 ? "dodge"
                                                                 : kKeys.at(detail::indexOf(which));
}

Range derivedRange(Derived which, dsa::Rules rules) {
    switch (which) {
    case Derived::Life:
    case Derived::Stamina:
    case Derived::Astral:
    case Derived::Karma:
        return kMaximumPointsRange;
    case Derived::Encumbrance:
        return encumbranceRange(rules);
    case Derived::Spirit:
    case Derived::Toughness:
    case Derived::MagicResistance:
    case Derived::Initiative:
        return {-30, 99};
    default:
        return {0, 99};
    }
}

Derivation derive(const Hero& hero, Derived which, Language language) {
    if (!detail::hasDerived(hero.rules, which)) {
        return {};
    }
    return withPlayersChange(hero, which, detail::ruleSum(hero, which, language));
}

std::optional<int> listedValue(const Hero& hero, Derived which) {
    if (!detail::hasDerived(hero.rules, which)) {
        return std::nullopt;
    }
    auto sum = detail::ruleSum(hero, which, Language::German, detail::Burden::LeftOut);
    return withPlayersChange(hero, which, std::move(sum)).value;
}

std::optional<int> currentValue(const Hero& hero, Derived which) {
    constexpr int kLargestPenalty = 5;
    const auto value = derive(hero, which, Language::German).value;
    if (!value || hero.rules != dsa::Rules::Dsa5 ||
        (which != Derived::Dodge && which != Derived::Speed)) {
        return value;
    }
    int levels = 0;
    for (const auto& [condition, level] : activeConditions(hero)) {
        const bool slows = condition == Condition::Pain || condition == Condition::Encumbrance;
        levels += (which == Derived::Speed ? slows : condition != Condition::Rapture) ? level : 0;
    }
    // The sheet's value has the encumbrance in it already.
    return std::max(0, *value + hero.conditions.encumbrance - std::min(levels, kLargestPenalty));
}

Hero withOverride(Hero hero, Derived which, std::optional<int> value) {
    if (!detail::hasDerived(hero.rules, which)) {
        return hero;
    }
    const detail::RuleSum sum = detail::ruleSum(hero, which);
    if (detail::heldValue(hero, which)) {
        const bool complete = sum.basis != detail::RuleSum::Basis::Incomplete;
        detail::hold(hero, which, value.value_or(complete ? sum.total() : 0));
    } else {
        const Range range = derivedRange(which, hero.rules);
        hero.profile.adjustments[detail::indexOf(which)] =
            value ? std::clamp(*value, range.min, range.max) - sum.total() : 0;
    }
    return hero;
}

} // namespace alea::hero
