#pragma once

#include "engine/internal/hero/catalogue.h"
#include "engine/internal/hero/derived.h"
#include "support/hero_files.h"

// The two fixtures that fill a whole sheet.
namespace alea::test {

inline hero::ImportedHero mage5(std::string_view from = {}, std::string_view to = {}) {
    return firstHeroIn(edited(heroFixture("optolith_sheet.json"), from, to));
}

inline hero::ImportedHero priest41(std::string_view from = {}, std::string_view to = {}) {
    return firstHeroIn(edited(heroFixture("helden_sheet.xml"), from, to));
}

inline std::vector<std::string> traitLines(const hero::Hero& hero, hero::TraitKind kind) {
    std::vector<std::string> lines;
    for (const hero::Trait& trait : hero.profile.traits) {
        if (trait.kind == kind) {
            lines.push_back(describe(trait, hero.rules, hero::Language::English).english());
        }
    }
    return lines;
}

/// "LeP 32 AsP ? ..."
inline std::string derivedLine(const hero::Hero& hero) {
    std::string line;
    for (const hero::Derived which : hero::derivedValuesOf(hero.rules)) {
        const auto value = derive(hero, which, hero::Language::English).value;
        line.append(line.empty() ? "" : " ").append(derivedKey(which, hero.rules)).append(" ");
        line += value ? std::to_string(*value) : "?";
    }
    return line;
}

inline auto& itemNamed(auto& hero, const std::string& name) {
    const auto found = std::ranges::find(hero.profile.gear, name, &hero::Item::name);
    return found != hero.profile.gear.end() ? *found : throw std::runtime_error("no item " + name);
}

inline hero::Trait knownTrait(dsa::Rules rules, hero::TraitKind kind, const std::string& id,
                              int level = 0) {
    for (hero::Trait& trait : knownTraits(rules, kind)) {
        if (trait.id == id) {
            trait.level = level;
            return trait;
        }
    }
    throw std::runtime_error("no trait " + id);
}

/// Edits the hero as the window does.
inline void editHero(hero::Hero& hero, auto change) {
    hero::Hero after = hero;
    change(after);
    hero = followEdit(hero, std::move(after));
}

} // namespace alea::test
