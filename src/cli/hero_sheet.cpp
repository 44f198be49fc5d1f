#include "cli/hero_sheet.h"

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

} // namespace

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
    return lines;
}

} // namespace alea::cli
