#include "cli/hero_sheet.h"

#include "engine/internal/combat/arms.h"
#include "engine/internal/dsa/edition.h"
#include "engine/internal/hero/catalogue.h"
#include "engine/internal/hero/derived.h"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

namespace alea::cli {
namespace {

using hero::TraitKind;

std::vector<std::string> traitNames(const hero::Hero& hero,
                                    std::initializer_list<TraitKind> kinds) {
    std::vector<std::string> names;
    for (const hero::Trait& trait : hero.profile.traits) {
        if (std::ranges::find(kinds, trait.kind) != kinds.end()) {
            names.push_back(hero::describe(trait, hero.rules, hero::Language::German).english());
        }
    }
    return names;
}

/// Each list under its key.
std::vector<std::pair<std::string, std::vector<std::string>>> traitLists(const hero::Hero& hero) {
    auto abilities = traitNames(hero, {TraitKind::Ability});
    for (const hero::Talent& talent : hero.talents) {
        if (!talent.details.rolledOn.empty()) {
            abilities.push_back(talent.name);
        }
    }
    return {{"advantages", traitNames(hero, {TraitKind::Advantage})},
            {"disadvantages", traitNames(hero, {TraitKind::Disadvantage, TraitKind::BadTrait})},
            {"abilities", std::move(abilities)},
            {"techniques", traitNames(hero, {TraitKind::Technique})},
            {"cantrips", traitNames(hero, {TraitKind::Cantrip})},
            {"blessings", traitNames(hero, {TraitKind::Blessing})},
            {"languages", traitNames(hero, {TraitKind::Language})},
            {"scripts", traitNames(hero, {TraitKind::Script})}};
}

/// Nothing for a value that waits for the player's answer.
std::optional<int> reportedValue(const hero::ImportedHero& imported, hero::Derived which) {
    using enum hero::Derived;
    const auto asks = [&imported](hero::Question question) {
        return std::ranges::find(imported.questions, question) != imported.questions.end();
    };
    const bool countsArmour = which == Protection || which == Encumbrance ||
                              (dsa::editionOf(imported.hero.rules).hasEncumbranceFormulas &&
                               (which == Initiative || which == Dodge));
    if ((countsArmour && asks(hero::Question::Encumbrance)) ||
        (which == Astral && asks(hero::Question::Astral)) ||
        (which == Karma && asks(hero::Question::Karma))) {
        return std::nullopt;
    }
    return hero::listedValue(imported.hero, which);
}

/// Those of the equipment. A hero of 4.1 may have more among the gear.
std::vector<combat::Arm> listedArms(const hero::Hero& hero) {
    auto arms = combat::armsOf(hero, combat::Shielding::AsListed);
    std::erase_if(arms, [](const combat::Arm& arm) { return arm.weapon.spare; });
    return arms;
}

nlohmann::ordered_json weaponJson(const hero::ImportedHero& imported, const combat::Arm& arm) {
    using Json = nlohmann::ordered_json;
    // In 4.1 they have BE in them.
    const bool isKnown = !dsa::editionOf(imported.hero.rules).hasEncumbranceFormulas ||
                         std::ranges::count(imported.questions, hero::Question::Encumbrance) == 0;
    const auto number = [isKnown](std::optional<int> value) {
        return value && isKnown ? Json(*value) : Json();
    };
    Json json{{"name", arm.place.item ? arm.name : "unarmed"}};
    if (arm.attacks) {
        json[arm.ranged ? "FK" : "AT"] = number(arm.attack);
    }
    if (arm.parries) {
        json["PA"] = number(arm.parry);
    }
    if (arm.attacks) {
        json["TP"] = arm.damage ? Json(combat::damageFormula(*arm.damage)) : Json();
    }
    return json;
}

std::string weaponText(const nlohmann::ordered_json& json) {
    std::string text;
    for (const auto& [key, value] : json.items()) {
        text += key == "name" ? "" : ' ' + key + ' ';
        text += value.is_string() ? value.get<std::string>() : value.is_null() ? "?" : value.dump();
    }
    return text;
}

} // namespace

std::vector<Message> weaponQuestions(const hero::Hero& hero) {
    std::vector<Message> questions;
    for (const combat::Arm& arm : listedArms(hero)) {
        if (arm.question) {
            questions.push_back(*arm.question);
        }
    }
    return questions;
}

std::vector<Message> splitNotes(const hero::Hero& hero) {
    const auto arms = listedArms(hero);
    std::vector<Message> notes;
    for (const combat::TalentSplit& each : combat::splitsOf(hero)) {
        const auto isWielded = [&each](const combat::Arm& arm) {
            return arm.weapon.skill == each.split.talent;
        };
        if (each.isOpen() && std::ranges::any_of(arms, isWielded)) {
            notes.push_back(each.question());
        }
    }
    return notes;
}

void addSheetKeys(const hero::ImportedHero& imported, nlohmann::ordered_json& json) {
    using Json = nlohmann::ordered_json;
    const hero::Hero& hero = imported.hero;
    json["species"] = hero.profile.species.text;
    json["culture"] = hero.profile.culture.text;
    json["profession"] = hero.profile.profession.text;
    json["derived"] = Json::object();
    for (const hero::Derived which : hero::derivedValuesOf(hero.rules)) {
        const auto value = reportedValue(imported, which);
        json["derived"][std::string(hero::derivedKey(which, hero.rules))] =
            value ? Json(*value) : Json();
    }
    for (const auto& [key, names] : traitLists(hero)) {
        json[key] = names;
    }
    Json& gear = json["gear"] = Json::array();
    for (const hero::Item& item : hero.profile.gear) {
        gear.push_back({{"name", item.name}, {"amount", item.amount}});
    }
    Json& weapons = json["weapons"] = Json::array();
    for (const combat::Arm& arm : listedArms(hero)) {
        weapons.push_back(weaponJson(imported, arm));
    }
}

std::vector<std::string> sheetLines(const hero::ImportedHero& imported) {
    const hero::Hero& hero = imported.hero;
    const hero::Profile& profile = hero.profile;
    std::vector<std::string> lines;
    const auto list = [&lines](std::string_view title, std::vector<std::string> entries) {
        std::erase(entries, "");
        if (!entries.empty()) {
            lines.push_back(fmt::format("{}: {}", title, fmt::join(entries, "; ")));
        }
    };
    list("species", {profile.species.text});
    list("culture", {profile.culture.text});
    list("profession", {profile.profession.text});
    std::vector<std::string> values;
    for (const hero::Derived which : hero::derivedValuesOf(hero.rules)) {
        const auto value = reportedValue(imported, which);
        values.push_back(fmt::format("{} {}", hero::derivedKey(which, hero.rules),
                                     value ? std::to_string(*value) : "?"));
    }
    list("derived", std::move(values));
    for (auto& [key, names] : traitLists(hero)) {
        list(key, std::move(names));
    }
    std::vector<std::string> gear;
    gear.reserve(profile.gear.size());
    for (const hero::Item& item : profile.gear) {
        gear.push_back(item.amount == 1 ? item.name
                                        : fmt::format("{} × {}", item.amount, item.name));
    }
    list("gear", std::move(gear));
    std::vector<std::string> weapons;
    for (const combat::Arm& arm : listedArms(hero)) {
        weapons.push_back(weaponText(weaponJson(imported, arm)));
    }
    list("weapons", std::move(weapons));
    return lines;
}

} // namespace alea::cli
