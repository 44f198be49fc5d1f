#pragma once

#include "engine/hero/hero.h"
#include "engine/text/message.h"

#include <filesystem>
#include <string_view>
#include <vector>

namespace alea::hero {

enum class Source { Alea, Optolith, HeldenSoftware };

/// A number that the hero needs and the file does not hold.
enum class Question { Encumbrance, Life, Astral, Karma };

struct ImportedHero {
    Hero hero;
    Source source = Source::Alea;
    std::vector<Question> questions;
    /// What was odd in the file, and was dropped or read otherwise than it stands there.
    std::vector<Message> warnings;
    /// What Alea assumed where a sound file does not tell, such as which armour is worn.
    std::vector<Message> notes;
    /// The bytes of the file's picture, of any size. The hero has them only if they are small.
    std::string portrait{};
};

/// Reads a file of Alea, Optolith or Helden-Software, told apart by content. There is at least one
/// hero in the result.
[[nodiscard]] Result<std::vector<ImportedHero>> importHeroes(std::string_view bytes);

/// The same from a path. A failure names the file.
[[nodiscard]] Result<std::vector<ImportedHero>> importFile(const std::filesystem::path& path);

/// What a hero has, as the items of a list: "59 talents", "12 spells", "3 fate points".
[[nodiscard]] std::vector<Message> contents(const Hero& hero);

/// A talent that cannot be rolled until the player names it or picks an attribute.
struct OpenTalent {
    std::string id;
    Message explanation;
};

/// Those that lack even a name come first.
[[nodiscard]] std::vector<OpenTalent> openTalents(const Hero& hero);

/// A sentence that says what is missing and why it matters.
[[nodiscard]] Message explain(Question question);

/// Enters the player's answer: the encumbrance, or the maximum of those points.
void answer(Hero& hero, Question question, int value);
/// What the hero has now in the place that the question asks about.
[[nodiscard]] int currentAnswer(const Hero& hero, Question question);
[[nodiscard]] Range answerRange(dsa::Rules rules, Question question);

} // namespace alea::hero
