#include "engine/hero/detail/derived/rule_sum.h"
#include "engine/hero/detail/effects.h"
#include "engine/hero/detail/messages.h"

#include <unordered_set>

namespace alea::hero::detail {
namespace {

constexpr std::string_view kMostUsedToArmour = "Rüstungsgewöhnung III";

void requireRace41(SumWriter& sum) {
    const Profile& profile = sum.hero().profile;
    const bool hasLifeOfRace =
        profile.speciesId.empty() && profile.bonuses[indexOf(Derived::Life)] != 0;
    if (!hasRaceBonuses41(profile) && !hasLifeOfRace) {
        sum.setBasis(RuleSum::Basis::Incomplete);
    }
}

/// False for a hero who has no astral energy.
bool addAstral41(SumWriter& sum) {
    using enum dsa::Attribute;
    const Hero& hero = sum.hero();
    const auto makesCaster = [](const Trait& trait) {
        return trait.id == "Vollzauberer" || trait.id == "Halbzauberer" ||
               trait.id.ends_with("Viertelzauberer") || trait.id == "Magiedilletant";
    };
    if (std::ranges::none_of(hero.profile.traits, makesCaster)) {
        const bool hasSource =
            hero.profile.bonuses[indexOf(Derived::Astral)] != 0 ||
            std::ranges::find(hero.talents, TalentKind::Spell, &Talent::kind) != hero.talents.end();
        sum.setBasis(hasSource ? RuleSum::Basis::Incomplete : RuleSum::Basis::None);
        if (!hasSource) {
            return false;
        }
    }
    const int charisma = levelOf(hero, "Gefäß der Sterne") != 0 ? 2 : 1;
    sum.addAttributes({{Courage}, {Intuition}, {Charisma, charisma}}, 2);
    return true;
}

void addEncumbrance41(SumWriter& sum) {
    const Profile& profile = sum.hero().profile;
    std::unordered_set<std::string_view> worn;
    for (const Item& item : profile.gear) {
        if (item.isWornArmour()) {
            worn.insert(item.name);
        }
    }
    const Trait* best = nullptr;
    int relief = 0;
    for (const Trait& trait : profile.traits) {
        const bool forWornPiece =
            trait.id == "Rüstungsgewöhnung I" &&
            (trait.subject.text.empty() || worn.contains(trait.subject.text) ||
             worn.contains(trait.option));
        const int own = trait.id == kMostUsedToArmour                        ? 2
                        : trait.id == "Rüstungsgewöhnung II" || forWornPiece ? 1
                                                                             : 0;
        if (own > relief) {
            relief = own;
            best = &trait;
        }
    }
    const int encumbrance = sum.addWorn(&Armour::encumbrance);
    if (best != nullptr) {
        sum.add(*best, -std::min(relief, encumbrance));
    }
}

void addInitiative41(SumWriter& sum, Burden burden) {
    using enum dsa::Attribute;
    constexpr int kLightArmour = 4;
    const Hero& hero = sum.hero();
    sum.addAttributes({{Courage, 2}, {Intuition}, {Agility}}, 5);
    for (const Item& item : hero.profile.gear) {
        if (item.inUse && burden == Burden::Counted) {
            sum.add(item.name, item.initiative);
        }
    }
    const int encumbrance = hero.conditions.encumbrance;
    sum.add(Message(msg::kTermEncumbrance),
            -roundedQuotient(encumbrance, levelOf(hero, kMostUsedToArmour) != 0 ? 2 : 1));
    if (encumbrance <= kLightArmour) {
        sum.addEffects("INI_in_light_armour");
    }
}

void addDodge41(SumWriter& sum) {
    using enum dsa::Attribute;
    const Hero& hero = sum.hero();
    sum.addAttributes({{Intuition}, {Agility}, {Strength}}, 5);
    sum.add(Message(msg::kTermEncumbrance), -hero.conditions.encumbrance);
    const auto acrobatics =
        std::ranges::find(hero.talents, std::string_view("talent:Akrobatik"), &Talent::id);
    if (acrobatics != hero.talents.end()) {
        const std::string value = ' ' + std::to_string(acrobatics->value);
        sum.add(
            Wording{acrobatics->name + value, talentName(*acrobatics, Language::English) + value},
            std::max(0, (acrobatics->value - 9) / 3));
    }
}

/// False for a hero who lacks the value altogether.
bool addBase41(SumWriter& sum, Derived which, Burden burden) {
    using enum dsa::Attribute;
    switch (which) {
    case Derived::Life:
        requireRace41(sum);
        sum.addAttributes({{Constitution}});
        sum.addAttributes({{Strength}}, 2);
        break;
    case Derived::Stamina:
        requireRace41(sum);
        sum.addAttributes({{Courage}, {Constitution}, {Agility}}, 2);
        break;
    case Derived::Astral:
        return addAstral41(sum);
    case Derived::MagicResistance:
        requireRace41(sum);
        sum.addAttributes({{Courage}, {Sagacity}, {Constitution}}, 5);
        break;
    case Derived::WoundThreshold:
        sum.addAttributes({{Constitution}}, 2);
        break;
    case Derived::Initiative:
        addInitiative41(sum, burden);
        break;
    case Derived::Dodge:
        addDodge41(sum);
        break;
    case Derived::Protection:
        sum.addWorn(&Armour::protection);
        break;
    case Derived::Encumbrance:
        addEncumbrance41(sum);
        break;
    default:
        break;
    }
    return true;
}

} // namespace

void writeSum41(SumWriter& sum, Derived which, Burden burden) {
    if (!addBase41(sum, which, burden)) {
        return;
    }
    sum.addEffects(derivedKey(which, dsa::Rules::Dsa41));
    sum.add(Message(msg::kTermOwnBonus), sum.hero().profile.bonuses[indexOf(which)]);
    if (which == Derived::Karma && sum.total() == 0) {
        sum.setBasis(RuleSum::Basis::None);
    }
}

} // namespace alea::hero::detail
