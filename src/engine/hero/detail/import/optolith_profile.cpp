#include "engine/hero/detail/import/optolith_profile.h"

#include "engine/hero/detail/derived/rule_sum.h"
#include "engine/hero/detail/dsa5_names.h"
#include "engine/hero/detail/import/foreign_readers.h"
#include "engine/hero/detail/import/optolith_weapons.h"
#include "engine/hero/detail/import/portrait.h"

#include <nlohmann/json.hpp>

namespace alea::hero::detail {
namespace {

void readOptolithOrigins(const LooseField& root, Profile& profile, std::vector<Message>& warnings) {
    const std::string sex = root["sex"].text();
    const bool female = sex == "f";
    profile.sex = female ? sexWording("weiblich") : sexWording(sex == "m" ? "männlich" : sex);
    const auto addVariant = [&](Wording& name, const char* key) {
        const Wording variant = nameOrId(root[key].text(), warnings, female);
        if (name.text.empty()) {
            name = variant;
        } else if (!variant.text.empty() && variant.text != name.text) {
            appendWording(name, " (", variant, ")");
        }
    };
    const std::string species = root["r"].text();
    profile.speciesId = speciesTable5().find(species) ? species : "";
    profile.species = nameOrId(species, warnings, female);
    addVariant(profile.species, "rv");
    profile.culture = nameOrId(root["c"].text(), warnings);
    const std::string profession = root["p"].text();
    const std::string ownName = profession == "P_0" ? root["professionName"].text() : "";
    profile.profession =
        ownName.empty() ? nameOrId(profession, warnings, female) : Wording{ownName};
    addVariant(profile.profession, "pv");
}

void readOptolithPerson(const LooseField& person, Profile& profile,
                        std::vector<Message>& warnings) {
    profile.age = person["age"].text();
    profile.size = person["size"].text();
    profile.weight = person["weight"].text();
    for (const auto& [key, wording] :
         {std::pair("haircolor", &profile.hair), std::pair("eyecolor", &profile.eyes),
          std::pair("socialstatus", &profile.status)}) {
        const std::string option = person[key].text();
        if (const auto name = nameOfOption5(key, option)) {
            *wording = *name;
        } else if (!person[key].raw().is_number()) {
            wording->text = option;
        } else if (option != "0") {
            warnings.push_back(oddValue(key, option));
        }
    }
    for (const char* key : {"characteristics", "otherinfo"}) {
        appendLine(profile.notes, person[key].text());
    }
}

void readOptolithBonuses(const LooseField& root, Profile& profile) {
    DerivedNumbers& bonuses = profile.bonuses;
    const LooseField attr = root["attr"];
    const auto number = [](const LooseField& field) {
        return field.integer(kBonusRange).value_or(0);
    };
    for (const auto& [which, bought, permanent] :
         {std::tuple(Derived::Life, "lp", "permanentLP"),
          std::tuple(Derived::Astral, "ae", "permanentAE"),
          std::tuple(Derived::Karma, "kp", "permanentKP")}) {
        const LooseField losses = attr[permanent].object();
        int& bonus = bonuses[indexOf(which)] = number(attr[bought]);
        bonus -= number(losses["lost"]);
        bonus += number(losses["redeemed"]);
    }
    profile.combat.parryBonus = root["rules"]["higherParadeValues"].integer({0, 99}).value_or(0);
    bonuses[indexOf(Derived::Dodge)] = roundedQuotient(profile.combat.parryBonus, 2);
}

/// Returns whether the numbers of some armour are missing.
bool readOptolithItems(const LooseField& items, std::vector<Item>& gear) {
    constexpr int kArmourGroup = 4;
    constexpr Range kWhole{0, kArmourRange.max / kArmourUnit};
    bool lacksNumbers = false;
    for (const auto& [id, entry] : items.entries()) {
        const LooseField fields = entry.object();
        if (fields.raw().is_null()) {
            continue;
        }
        Item item{.name = fields["name"].text(),
                  .amount = fields["amount"].integer(kAmountRange).value_or(1),
                  .weight = fields["weight"].weight(),
                  .place = fields["where"].text()};
        if (item.name.empty()) {
            item.name = "?";
        }
        if (fields["gr"].integer(kAmountRange) == kArmourGroup) {
            const auto protection = fields["pro"].integer(kWhole);
            const auto encumbrance = fields["enc"].integer(kWhole);
            if (protection || encumbrance) {
                item.armour = {kArmourUnit * protection.value_or(0),
                               kArmourUnit * encumbrance.value_or(0)};
            }
            lacksNumbers = lacksNumbers || !encumbrance;
        }
        if (auto weapon = readOptolithWeapon(fields)) {
            item.weapons.push_back(*std::move(weapon));
        }
        gear.push_back(std::move(item));
    }
    return lacksNumbers;
}

/// The file does not say what is worn.
void wearBestArmour(ImportedHero& imported) {
    auto& gear = imported.hero.profile.gear;
    const auto best = std::ranges::max_element(gear, {}, [](const Item& item) {
        return item.armour ? std::pair(item.armour->protection, -item.armour->encumbrance)
                           : std::pair(-1, 0);
    });
    if (best != gear.end() && best->armour && best->armour->protection > 0) {
        best->inUse = true;
        imported.notes.push_back({msg::kArmourTakenAsWorn, {best->name}});
    }
}

/// Nor what is held.
void holdFirstWeapon(std::vector<Item>& gear) {
    const auto first = std::ranges::find_if(gear, [](const Item& item) {
        return !item.armour && !item.weapons.empty() && !item.weapons.front().isShield();
    });
    if (first != gear.end()) {
        first->inUse = true;
    }
}

} // namespace

void readOptolithProfile(const LooseField& root, ImportedHero& imported) {
    Profile& profile = imported.hero.profile;
    readOptolithOrigins(root, profile, imported.warnings);
    readOptolithPerson(root["pers"].object(), profile, imported.warnings);
    profile.adventurePoints = root["ap"]["total"].integer(kAdventurePointsRange);
    readOptolithBonuses(root, profile);
    profile.traits = readOptolithTraits(root, imported.warnings);

    const LooseField belongings = root["belongings"].object();
    if (readOptolithItems(belongings["items"], profile.gear)) {
        imported.questions.push_back(Question::Encumbrance);
    }
    wearBestArmour(imported);
    holdFirstWeapon(profile.gear);
    const LooseField purse = belongings["purse"].object();
    constexpr std::array kCoinKeys{"d", "s", "h", "k"};
    for (std::size_t coin = 0; coin < kCoinKeys.size(); ++coin) {
        addCoins(kCoinNames[coin], purse[kCoinKeys[coin]].text(), coin, imported);
    }
    readPortrait(root["avatar"].text(), imported);
}

} // namespace alea::hero::detail
