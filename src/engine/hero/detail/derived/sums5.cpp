#include "engine/hero/detail/derived/rule_sum.h"
#include "engine/hero/detail/dsa5_names.h"
#include "engine/hero/detail/effects.h"
#include "engine/hero/detail/messages.h"
#include "engine/hero/detail/notation.h"

namespace alea::hero::detail {
namespace {

void addSpeciesBase(SumWriter& sum, std::string_view column) {
    if (const auto row = speciesTable5().find(sum.hero().profile.speciesId)) {
        sum.add(wordingIn(row), row.number(column));
    } else {
        sum.setBasis(RuleSum::Basis::Incomplete);
    }
}

/// The tradition that gives the most. False if the hero has none that the table knows.
bool addTradition(SumWriter& sum, std::string_view energy) {
    constexpr int kEnergyOfTradition = 20;
    static const TsvTable traditions("dsa5-traditions");
    const Hero& hero = sum.hero();
    const Trait* best = nullptr;
    int most = -1;
    for (const Trait& trait : hero.profile.traits) {
        if (const auto row = traditions.find(trait.id); row["energy"] == energy) {
            const auto primary = parseAttribute(row["primary"]);
            const int share =
                primary ? roundedQuotient(hero.attributes[static_cast<std::size_t>(*primary)],
                                          row.number("divisor"))
                        : 0;
            if (share > most) {
                most = share;
                best = &trait;
            }
        }
    }
    if (best == nullptr) {
        return false;
    }
    sum.add(*best, kEnergyOfTradition);
    const auto row = traditions.find(best->id);
    if (const auto primary = parseAttribute(row["primary"])) {
        sum.addAttributes({{*primary}}, row.number("divisor"));
    }
    return true;
}

/// False for a hero who has no such energy.
bool addEnergy5(SumWriter& sum, std::string_view energy, std::string_view gift, TalentKind kind) {
    if (addTradition(sum, energy)) {
        return true;
    }
    const auto& talents = sum.hero().talents;
    const bool hasSource = levelOf(sum.hero(), gift) != 0 ||
                           std::ranges::find(talents, kind, &Talent::kind) != talents.end();
    sum.setBasis(hasSource ? RuleSum::Basis::Incomplete : RuleSum::Basis::None);
    return hasSource;
}

/// Two steps make a level of encumbrance, and an odd one costs INI and GS.
int armourSteps(const Hero& hero) {
    const int protection = wornTotal(hero, &Armour::protection);
    const int extra = protection % 2 == 1 && protection <= 5 ? 1 : 0;
    return std::max(0, (2 * wornTotal(hero, &Armour::encumbrance)) + extra +
                           effectOn(hero, "armour_steps"));
}

void addEncumbrance5(SumWriter& sum) {
    int left = sum.addWorn(&Armour::encumbrance);
    for (const auto& [trait, steps] : effectsOn(sum.hero(), "armour_steps")) {
        const int relief = std::min(left, -steps / 2);
        sum.add(*trait, -relief);
        left -= relief;
    }
}

void halveSpeedIfOneLegged(SumWriter& sum) {
    for (const auto& [trait, option] : effectsOn(sum.hero(), "GS_halved_if_sid")) {
        if (trait->option == std::to_string(option)) {
            sum.add(*trait, -(sum.total() / 2));
            return;
        }
    }
}

/// False for a hero who lacks the value altogether.
bool addBase5(SumWriter& sum, Derived which) {
    using enum dsa::Attribute;
    switch (which) {
    case Derived::Life:
        addSpeciesBase(sum, "LeP");
        sum.addAttributes({{Constitution, 2}});
        break;
    case Derived::Astral:
        return addEnergy5(sum, "AsP", "ADV_50", TalentKind::Spell);
    case Derived::Karma:
        return addEnergy5(sum, "KaP", "ADV_12", TalentKind::Liturgy);
    case Derived::Spirit:
        addSpeciesBase(sum, "SK");
        sum.addAttributes({{Courage}, {Sagacity}, {Intuition}}, 6);
        break;
    case Derived::Toughness:
        addSpeciesBase(sum, "ZK");
        sum.addAttributes({{Constitution, 2}, {Strength}}, 6);
        break;
    case Derived::Initiative:
        sum.addAttributes({{Courage}, {Agility}}, 2);
        break;
    case Derived::Speed:
        addSpeciesBase(sum, "GS");
        break;
    case Derived::Dodge:
        sum.addAttributes({{Agility}}, 2);
        if (wornTotal(sum.hero(), &Armour::protection) == 0) {
            sum.addEffects("AW_without_armour");
        }
        break;
    case Derived::Protection:
        sum.addWorn(&Armour::protection);
        break;
    default:
        addEncumbrance5(sum);
    }
    return true;
}

} // namespace

void writeSum5(SumWriter& sum, Derived which, Burden burden) {
    if (!addBase5(sum, which)) {
        return;
    }
    const Hero& hero = sum.hero();
    sum.addEffects(derivedKey(which, dsa::Rules::Dsa5));
    if (!hasRaceBonuses41(hero.profile)) {
        const int bonus = hero.profile.bonuses[indexOf(which)];
        sum.add(Message(which == Derived::Dodge ? msg::kTermOptionalRule : msg::kTermBought),
                bonus);
    }
    if (which == Derived::Speed) {
        halveSpeedIfOneLegged(sum);
    }
    const bool slowed = which == Derived::Initiative || which == Derived::Speed;
    if (burden == Burden::Counted && (slowed || which == Derived::Dodge)) {
        sum.add(Message(msg::kTermEncumbrance), -hero.conditions.encumbrance);
        sum.add(Message(msg::kTermArmour), slowed ? -(armourSteps(hero) % 2) : 0);
    }
}

} // namespace alea::hero::detail
