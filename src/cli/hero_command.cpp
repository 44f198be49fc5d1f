#include "cli/command.h"
#include "cli/hero_sheet.h"
#include "engine/hero/hero_check.h"
#include "engine/hero/hero_file.h"
#include "engine/hero/import.h"
#include "engine/hero/names.h"
#include "engine/hero/new_hero.h"
#include "engine/internal/dsa/edition.h"
#include "engine/internal/one_line.h"
#include "engine/io/file.h"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include <algorithm>

namespace alea::cli {
namespace {

using HeroJson = nlohmann::ordered_json;
using ImportedHeroes = std::vector<hero::ImportedHero>;

std::string_view kindWord(hero::TalentKind kind) {
    constexpr std::array kWords{"talent", "spell", "liturgy"};
    return kWords.at(static_cast<std::size_t>(kind));
}

std::string_view germanAbbreviation(auto attribute) {
    return hero::abbreviation(static_cast<dsa::Attribute>(attribute), hero::Language::German);
}

std::vector<std::string_view> traitWords(const hero::Hero& hero, const hero::Talent& talent) {
    const dsa::Traits traits = hero::traitsOf(hero, talent);
    std::vector<std::string_view> words;
    for (const auto& [word, applies] :
         {std::pair("clumsy", traits.clumsy), std::pair("fixed-matrix", traits.fixedMatrix),
          std::pair("aptitude", traits.aptitude), std::pair("incompetent", traits.incompetent)}) {
        if (applies) {
            words.emplace_back(word);
        }
    }
    return words;
}

/// Everything that needs the player, each with its hero's name if there are several.
std::vector<std::string> heroWarnings(const ImportedHeroes& heroes) {
    std::vector<std::string> lines;
    for (const hero::ImportedHero& imported : heroes) {
        const std::string whose = heroes.size() > 1 ? imported.hero.name + ": " : "";
        for (const Message& warning : imported.warnings) {
            lines.push_back(whose + warning.english());
        }
        for (const hero::OpenTalent& open : hero::openTalents(imported.hero)) {
            lines.push_back(whose + open.explanation.english());
        }
        for (const hero::Question question : imported.questions) {
            lines.push_back(whose + hero::explain(question).english());
        }
        for (const Message& question : weaponQuestions(imported.hero)) {
            lines.push_back(whose + question.english());
        }
    }
    return lines;
}

std::vector<std::string> inEnglish(const std::vector<Message>& messages) {
    std::vector<std::string> lines(messages.size());
    std::ranges::transform(messages, lines.begin(), &Message::english);
    return lines;
}

HeroJson talentJson(const hero::Hero& hero, const hero::Talent& talent) {
    HeroJson attributes = HeroJson::array();
    for (const auto attribute : talent.attributes) {
        attributes.push_back(attribute ? HeroJson(germanAbbreviation(*attribute)) : HeroJson());
    }
    const auto chance = hero::quickChance(hero, talent);
    return {{"name", talent.name},
            {"kind", kindWord(talent.kind)},
            {"attributes", std::move(attributes)},
            {"value", talent.value},
            {"combat", talent.combat},
            {"traits", traitWords(hero, talent)},
            {"specialisations", talent.specialisations},
            {"success", chance ? HeroJson(fraction(*chance)) : HeroJson()}};
}

/// The hero whose chances are reported: at rest, and without armour.
hero::Hero unburdened(const hero::Hero& original) {
    hero::Hero hero = hero::rested(original);
    hero.conditions.encumbrance = 0;
    // The liturgies and rituals of 4.1 are listed as abilities.
    std::erase_if(hero.talents,
                  [](const hero::Talent& talent) { return !talent.details.rolledOn.empty(); });
    return hero;
}

std::string heroesJson(const ImportedHeroes& heroes) {
    HeroJson list = HeroJson::array();
    for (const hero::ImportedHero& imported : heroes) {
        const hero::Hero hero = unburdened(imported.hero);
        HeroJson json{{"name", hero.name}, {"rules", dsa::editionOf(hero.rules).key}};
        for (std::size_t i = 0; i < hero.attributes.size(); ++i) {
            json["attributes"][std::string(germanAbbreviation(i))] = hero.attributes[i];
        }
        json["notes"] = inEnglish(imported.notes);
        addSheetKeys(imported, json);
        HeroJson& talents = json["talents"] = HeroJson::array();
        for (const hero::Talent& talent : hero.talents) {
            talents.push_back(talentJson(hero, talent));
        }
        list.push_back(std::move(json));
    }
    return HeroJson{{"heroes", std::move(list)}, {"warnings", heroWarnings(heroes)}}.dump() + '\n';
}

std::string oneLine(std::string text) {
    return internal::withoutControls(std::move(text)) + '\n';
}

std::string talentLine(const hero::Hero& hero, const hero::Talent& talent) {
    std::vector<std::string_view> remarks = traitWords(hero, talent);
    if (talent.kind != hero::TalentKind::Talent) {
        remarks.insert(remarks.begin(), kindWord(talent.kind));
    }
    remarks.insert(remarks.end(), talent.specialisations.begin(), talent.specialisations.end());
    const auto chance = hero::quickChance(hero, talent);
    const std::string noChance = talent.combat ? "combat" : "open";
    return oneLine(fmt::format(
        "{:8}  {:5}  {:>8}  {}{}", hero::checkAbbreviations(talent, hero::Language::German),
        talent.value, chance ? percent(*chance) : noChance, talent.name,
        remarks.empty() ? "" : fmt::format(" ({})", fmt::join(remarks, ", "))));
}

std::string heroesText(const ImportedHeroes& heroes) {
    std::string text;
    for (const hero::ImportedHero& imported : heroes) {
        const hero::Hero hero = unburdened(imported.hero);
        text += text.empty() ? "" : "\n";
        text += oneLine(fmt::format("{}, rules {}", hero.name, dsa::editionOf(hero.rules).key));
        for (std::size_t i = 0; i < hero.attributes.size(); ++i) {
            text += fmt::format("{}{} {}", i == 0 ? "" : "  ", germanAbbreviation(i),
                                hero.attributes[i]);
        }
        text += fmt::format("\n{}\n", fmt::join(inEnglish(hero::contents(imported.hero)), ", "));
        for (std::string& line : sheetLines(imported)) {
            text += oneLine(std::move(line));
        }
        for (const Message& note : imported.notes) {
            text += oneLine(note.english());
        }
        text += "\nCheck     Value    Chance  Name\n";
        for (const hero::Talent& talent : hero.talents) {
            text += talentLine(hero, talent);
        }
    }
    const auto warnings = heroWarnings(heroes);
    text += warnings.empty() ? "" : "\nNeeds the player:\n";
    for (const std::string& warning : warnings) {
        text += oneLine("- " + warning);
    }
    return text;
}

Result<void> saveHero(const ImportedHeroes& heroes, const std::string& from,
                      const std::string& to) {
    if (heroes.size() > 1) {
        return refuseWith("An .alea file holds one hero, and {} has {}. Pick one with --hero N.",
                          from, heroes.size());
    }
    if (std::error_code missing; std::filesystem::equivalent(from, to, missing)) {
        return refuseWith("--save would overwrite the file that is read: {}", to);
    }
    return io::replaceFile(to, hero::writeHero(heroes.front().hero));
}

Result<Output> runHero(const Arguments& arguments, std::istream& /*input*/) {
    if (arguments.operands.size() != 1) {
        return refuseWith("Name one hero file.");
    }
    const std::string& path = arguments.operands.front();
    auto heroes = hero::importFile(path);
    if (!heroes) {
        return std::unexpected(heroes.error());
    }
    if (arguments.has("--hero")) {
        const auto number = arguments.integer("--hero", {1, static_cast<int>(heroes->size())}, 1);
        if (!number) {
            return std::unexpected(number.error());
        }
        *heroes = {heroes->at(static_cast<std::size_t>(*number - 1))};
    }
    for (hero::ImportedHero& imported : *heroes) {
        std::ranges::move(splitNotes(imported.hero), std::back_inserter(imported.notes));
    }
    if (const auto target = arguments.text("--save")) {
        if (const auto saved = saveHero(*heroes, path, *target); !saved) {
            return std::unexpected(saved.error());
        }
        hero::ImportedHero& imported = heroes->front();
        if (!imported.portrait.empty() && imported.hero.profile.portrait.empty()) {
            imported.notes.emplace_back(Template{
                "cli",
                "The portrait was not saved: only a JPEG or PNG of up to 96 KB is. Import the hero in Alea's window, which shrinks it."});
        }
    }
    return arguments.wantsJson() ? heroesJson(*heroes) : heroesText(*heroes);
}

} // namespace

Command heroCommand() {
    return {"hero",
            "A hero's talents and chances, from a file of Alea, Optolith or Helden-Software",
            "FILE",
            {{"--save", "OUT", "Writes the hero in Alea's format"},
             {"--hero", "N", "Takes only the Nth hero of a file that holds several"}},
            runHero};
}

} // namespace alea::cli
