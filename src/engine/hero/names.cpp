#include "engine/hero/names.h"

#include "engine/hero/detail/talent_tables.h"

#include <array>

namespace alea::hero {
namespace {

/// A row for each Language.
using AttributeWords = std::array<std::array<std::string_view, dsa::kAttributeCount>, 3>;

constexpr AttributeWords kAbbreviations{{
    {"COU", "SGC", "INT", "CHA", "DEX", "AGI", "CON", "STR"},
    {"MU", "KL", "IN", "CH", "FF", "GE", "KO", "KK"},
    {"COR", "SAG", "INT", "CAR", "DES", "AGI", "CON", "FOR"},
}};

constexpr AttributeWords kAttributeNames{{
    {"Courage", "Sagacity", "Intuition", "Charisma", "Dexterity", "Agility", "Constitution",
     "Strength"},
    {"Mut", "Klugheit", "Intuition", "Charisma", "Fingerfertigkeit", "Gewandtheit", "Konstitution",
     "Körperkraft"},
    {"Coragem", "Sagacidade", "Intuição", "Carisma", "Destreza", "Agilidade", "Constituição",
     "Força"},
}};

/// Talents of 4.1 whose names end in a proper name, such as "Sprachen kennen Garethi".
constexpr auto kTalentFamilies = std::to_array<std::array<std::string_view, 3>>({
    {"Language: ", "Sprachen kennen ", "Idioma: "},
    {"Script: ", "Lesen/Schreiben ", "Escrita: "},
    {"Ritual Lore: ", "Ritualkenntnis: ", "Conhecimento de Rituais: "},
    {"Liturgy Lore ", "Liturgiekenntnis ", "Conhecimento de Liturgias "},
});

std::string_view wordFor(const AttributeWords& words, dsa::Attribute attribute, Language language) {
    return words.at(static_cast<std::size_t>(language)).at(static_cast<std::size_t>(attribute));
}

} // namespace

std::string_view abbreviation(dsa::Attribute attribute, Language language) {
    return wordFor(kAbbreviations, attribute, language);
}

std::string_view attributeName(dsa::Attribute attribute, Language language) {
    return wordFor(kAttributeNames, attribute, language);
}

std::string checkAbbreviations(const Talent& talent, Language language) {
    std::string text;
    for (const auto attribute : talent.attributes) {
        text += text.empty() ? "" : "/";
        text += attribute ? abbreviation(*attribute, language) : "?";
    }
    return text;
}

std::string talentName(const Talent& talent, Language language) {
    return talentName(talent.id, talent.name, language);
}

std::string talentName(std::string_view id, std::string_view name, Language language) {
    if (language == Language::German || detail::isSpellOrLiturgy5(id)) {
        return std::string(name);
    }
    const detail::TableEntry* entry = detail::findEntry(id);
    if (entry != nullptr && entry->talent.name == name && !entry->english.empty()) {
        return std::string(language == Language::English ? entry->english : entry->portuguese);
    }
    for (const auto& [english, german, portuguese] : kTalentFamilies) {
        if (name.starts_with(german) && id.starts_with("talent:") && id.ends_with(name)) {
            return std::string(language == Language::English ? english : portuguese)
                .append(name.substr(german.size()));
        }
    }
    return std::string(name);
}

} // namespace alea::hero
