#pragma once

#include "engine/hero/sheet_heroes.h"
#include "engine/internal/combat/fight.h"

// Two heroes who are made to fight.
namespace alea::test {

inline hero::ImportedHero knight5(std::string_view from = {}, std::string_view to = {}) {
    return firstHeroIn(edited(heroFixture("optolith_fighter.json"), from, to));
}

inline hero::ImportedHero warrior41(std::string_view from = {}, std::string_view to = {}) {
    return firstHeroIn(edited(heroFixture("helden_fighter.xml"), from, to));
}

inline combat::Arm armNamed(const hero::Hero& hero, const std::string& name) {
    const auto arms = combat::armsOf(hero);
    const auto found = std::ranges::find(arms, name, &combat::Arm::name);
    return found != arms.end() ? *found : throw std::runtime_error("no weapon " + name);
}

inline hero::Hero holding(const hero::Hero& hero, const std::string& name) {
    return combat::takeUp(hero, armNamed(hero, name).place);
}

} // namespace alea::test
