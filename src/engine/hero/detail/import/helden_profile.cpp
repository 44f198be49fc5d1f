#include "engine/hero/detail/import/helden_profile.h"

#include "engine/hero/detail/derived/rule_sum.h"
#include "engine/hero/detail/effects.h"
#include "engine/hero/detail/import/foreign_readers.h"
#include "engine/hero/detail/import/helden_weapons.h"

namespace alea::hero::detail {
namespace {

std::string heldenProfession(pugi::xml_node trainings, std::vector<Message>& warnings) {
    std::string main;
    std::string others;
    for (const pugi::xml_node training : trainings.children("ausbildung")) {
        const std::string name = looseText(training, "string", warnings);
        std::string& list =
            looseText(training, "art", warnings) == "Hauptprofession" ? main : others;
        list.append(list.empty() || name.empty() ? "" : "; ").append(name);
    }
    return main + (main.empty() || others.empty() ? "" : "; ") + others;
}

void readHeldenPerson(const HeldenElements& held, Profile& profile,
                      std::vector<Message>& warnings) {
    constexpr int kNoteLines = 12;
    const auto text = [&warnings](pugi::xml_node element, const char* attribute) {
        return looseText(element, attribute, warnings);
    };
    const pugi::xml_node race = held.basic("rasse");
    profile.species.text = text(race, "string");
    profile.culture.text = text(held.basic("kultur"), "string");
    profile.profession.text = heldenProfession(held.basic("ausbildungen"), warnings);
    profile.sex = sexWording(text(held.basic("geschlecht"), "name"));
    profile.age = text(race.child("aussehen"), "alter");
    profile.hair.text = text(race.child("aussehen"), "haarfarbe");
    profile.eyes.text = text(race.child("aussehen"), "augenfarbe");
    profile.size = text(race.child("groesse"), "value");
    profile.weight = text(race.child("groesse"), "gewicht");
    profile.adventurePoints =
        looseNumber(held.basic("abenteuerpunkte"), "value", kAdventurePointsRange, warnings);
    profile.freeAdventurePoints =
        looseNumber(held.basic("freieabenteuerpunkte"), "value", kAdventurePointsRange, warnings);
    for (int line = 0; line < kNoteLines; ++line) {
        const std::string note =
            text(held.basic("notiz"), ("notiz" + std::to_string(line)).c_str());
        appendLine(profile.notes, line == 0 && note == "Notizen" ? "" : note);
    }
}

/// `value + mod`; nothing if the element is missing or either is odd.
std::optional<int> heldenTotal(pugi::xml_node element, std::vector<Message>& warnings) {
    const std::size_t warned = warnings.size();
    const int value = looseNumber(element, "value", kBonusRange, warnings).value_or(0);
    const int mod = looseNumber(element, "mod", kBonusRange, warnings).value_or(0);
    return element && warnings.size() == warned ? std::optional(value + mod) : std::nullopt;
}

/// Returns the values that the file does not state.
std::vector<Derived> readHeldenBonuses(const HeldenElements& held, ImportedHero& imported) {
    Hero& hero = imported.hero;
    std::vector<Derived> missing;
    for (const auto& [which, name] :
         {std::pair(Derived::Life, "Lebensenergie"), std::pair(Derived::Stamina, "Ausdauer"),
          std::pair(Derived::Astral, "Astralenergie"), std::pair(Derived::Karma, "Karmaenergie"),
          std::pair(Derived::MagicResistance, "Magieresistenz")}) {
        if (const auto own = heldenTotal(held.find(kProperties, name), imported.warnings)) {
            // The file has counted the traits in, and the sum lists them by themselves.
            hero.profile.bonuses[indexOf(which)] =
                std::clamp(*own - effectOn(hero, derivedKey(which, hero.rules)), kBonusRange.min,
                           kBonusRange.max);
        } else {
            missing.push_back(which);
        }
    }
    // Their `value` is the finished base, which the attributes give too.
    for (const auto& [which, name] :
         {std::pair(Derived::Initiative, "ini"), std::pair(Derived::Dodge, "pa")}) {
        hero.profile.bonuses[indexOf(which)] =
            looseNumber(held.find(kProperties, name), "mod", kPlausibleRange, imported.warnings)
                .value_or(0);
    }
    return missing;
}

} // namespace

void readHeldenProfile(const HeldenElements& held, ImportedHero& imported) {
    Profile& profile = imported.hero.profile;
    readHeldenPerson(held, profile, imported.warnings);
    if (const auto status =
            heldenTotal(held.find(kProperties, "Sozialstatus"), imported.warnings)) {
        profile.status.text = "SO " + std::to_string(*status);
    }
    readHeldenTraits(held, imported);
    readHeldenGear(held, imported);
    const auto notInFile = readHeldenBonuses(held, imported);
    readHeldenCombat(held, imported);
    fillPools(imported, notInFile);
}

} // namespace alea::hero::detail
