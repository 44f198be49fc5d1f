#include "engine/hero/detail/derived/own_places.h"
#include "engine/hero/detail/derived/rule_sum.h"
#include "engine/hero/detail/dsa5_names.h"
#include "engine/hero/detail/effects.h"
#include "engine/hero/detail/rites.h"
#include "engine/internal/hero/catalogue.h"
#include "engine/internal/hero/derived.h"

#include <functional>
#include <unordered_set>

namespace alea::hero {
namespace {

void followHeroFlags(const Hero& before, Hero& after) {
    constexpr std::array<std::pair<std::string_view, bool Hero::*>, 4> kFlags{{
        {"Tollpatsch", &Hero::clumsy},
        {"Wilde Magie", &Hero::wildMagic},
        {"DISADV_53", &Hero::wildMagic},
        {"Feste Matrix", &Hero::fixedMatrix},
    }};
    for (const auto& [id, flag] : kFlags) {
        const bool has = detail::levelOf(after, id) != 0;
        if (has != (detail::levelOf(before, id) != 0)) {
            after.*flag = has;
        }
    }
}

/// The talents that the traits with this id are about, by id or by folded name.
std::unordered_set<std::string> subjectsOfTrait(const Hero& hero, std::string_view id) {
    std::unordered_set<std::string> subjects;
    for (const Trait& trait : hero.profile.traits) {
        if (trait.id == id) {
            subjects.insert(trait.subject.text.empty() ? trait.option
                                                       : folded(trimmed(trait.subject.text)));
        }
    }
    return subjects;
}

void followTalentFlag(const Hero& before, Hero& after, std::string_view id, bool Talent::* flag,
                      bool Talent::* opposite) {
    const auto had = subjectsOfTrait(before, id);
    const auto has = subjectsOfTrait(after, id);
    if (had == has) {
        return;
    }
    for (Talent& talent : after.talents) {
        const std::array names{talent.id, folded(talent.name),
                               folded(shownName(talent.id, talent.name, Language::English)),
                               folded(talentName(talent, Language::Portuguese))};
        const auto isAmong = [&names](const auto& subjects) {
            return std::ranges::any_of(names,
                                       [&](const auto& name) { return subjects.contains(name); });
        };
        if (isAmong(had) != isAmong(has)) {
            talent.*flag = isAmong(has);
            talent.*opposite = talent.*opposite && !(talent.*flag);
        }
    }
}

void followTraits(const Hero& before, Hero& after) {
    followHeroFlags(before, after);
    followTalentFlag(before, after, "ADV_4", &Talent::aptitude, &Talent::incompetent);
    followTalentFlag(before, after, "DISADV_48", &Talent::incompetent, &Talent::aptitude);
    if (before.fate.maximum == after.fate.maximum) {
        const int gain = detail::effectOn(after, "fate") - detail::effectOn(before, "fate");
        after.fate =
            withMaximum(after.fate, std::clamp(after.fate.maximum + gain, kMaximumPointsRange.min,
                                               kMaximumPointsRange.max));
    }
}

void becomeHuman5(Profile& profile) {
    if (profile.speciesId.empty()) {
        for (const detail::TsvTable::Row& row : detail::speciesTable5().rows()) {
            // Humans come first.
            if (profile.species.text.empty() || profile.species.text == row["german"]) {
                profile.speciesId = row["id"];
                profile.species = detail::wordingIn(row);
                break;
            }
        }
    }
    if (std::ranges::count(profile.traits, TraitKind::Technique, &Trait::kind) == 0) {
        std::ranges::move(detail::coreTechniques5(), std::back_inserter(profile.traits));
    }
}

void becomeHuman41(Hero& hero) {
    Profile& profile = hero.profile;
    if (detail::ruleSum(hero, Derived::Life).basis != detail::RuleSum::Basis::Known) {
        profile.bonuses[detail::indexOf(Derived::Life)] += 10;
        profile.bonuses[detail::indexOf(Derived::Stamina)] = 10;
        profile.bonuses[detail::indexOf(Derived::MagicResistance)] = -4;
    }
    if (profile.species.text.empty()) {
        profile.species = detail::wordingIn(detail::speciesTable5().rows().front());
    }
    std::erase_if(profile.traits, [](const Trait& trait) {
        return trait.kind == TraitKind::Technique && !trait.custom &&
               trait.level == detail::kFirstTechniqueValue;
    });
}

/// What was just put on or taken up takes the place of the one of its kind that was in use.
void useOnlyOne(const std::vector<Item>& before, std::vector<Item>& after, auto isInUse) {
    if (std::ranges::count_if(after, isInUse) <= std::ranges::count_if(before, isInUse)) {
        return;
    }
    for (std::size_t place = 0; place < std::min(before.size(), after.size()); ++place) {
        after[place].inUse = after[place].inUse && !std::invoke(isInUse, before[place]);
    }
}

} // namespace

Hero followEdit(const Hero& before, Hero after) {
    if (after.rules == dsa::Rules::Basic || after.rules != before.rules) {
        return after;
    }
    detail::followLore(after.talents);
    if (after.rules == dsa::Rules::Dsa5) {
        useOnlyOne(before.profile.gear, after.profile.gear, &Item::isWornArmour);
    }
    for (const bool shield : {false, true}) {
        useOnlyOne(before.profile.gear, after.profile.gear, [shield](const Item& item) {
            return item.inUse && !item.weapons.empty() &&
                   item.weapons.at(static_cast<std::size_t>(item.heldAs)).isShield() == shield;
        });
    }
    const Profile& was = before.profile;
    const Profile& is = after.profile;
    if (was.traits != is.traits) {
        followTraits(before, after);
    } else if (before.attributes == after.attributes && was.speciesId == is.speciesId &&
               was.bonuses == is.bonuses && was.gear == is.gear) {
        return after;
    }
    for (const Derived which : derivedValuesOf(after.rules)) {
        const auto held = detail::heldValue(after, which);
        if (held && held == detail::heldValue(before, which)) {
            detail::followSum(before, after, which);
        }
    }
    detail::rebaseAdjustments(before, after);
    return after;
}

Hero readyToPlay(Hero hero) {
    if (hero.rules == dsa::Rules::Dsa5) {
        becomeHuman5(hero.profile);
    } else if (hero.rules == dsa::Rules::Dsa41) {
        becomeHuman41(hero);
    }
    for (const Derived pool : detail::kDerivedPools) {
        if (detail::heldValue(hero, pool) == 0) {
            hero = withOverride(std::move(hero), pool, std::nullopt);
        }
    }
    return hero;
}

} // namespace alea::hero
