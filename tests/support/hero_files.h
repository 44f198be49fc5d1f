#pragma once

#include "engine/hero/import.h"
#include "support/support.h"

#include <algorithm>
#include <stdexcept>

// Each of these throws where it cannot do its job, which fails the test.
namespace alea::test {

inline std::filesystem::path heroFixturePath(const std::string& name) {
    return sourcePath("tests/fixtures/hero/" + name);
}

inline std::string heroFixture(const std::string& name) {
    return contentOf(heroFixturePath(name));
}

/// The text with the first `from` in it replaced.
inline std::string edited(std::string text, std::string_view from, std::string_view to) {
    return text.replace(text.find(from), from.size(), to);
}

inline hero::ImportedHero firstHeroIn(const std::string& bytes) {
    const auto heroes = hero::importHeroes(bytes);
    return heroes ? heroes->front() : throw std::runtime_error(heroes.error().english());
}

inline auto& talentNamed(auto& hero, const std::string& name) {
    const auto found = std::ranges::find(hero.talents, name, &hero::Talent::name);
    return found != hero.talents.end() ? *found : throw std::runtime_error("no talent " + name);
}

inline std::vector<std::string> englishLines(const std::vector<Message>& messages) {
    std::vector<std::string> lines(messages.size());
    std::ranges::transform(messages, lines.begin(), &Message::english);
    return lines;
}

} // namespace alea::test
