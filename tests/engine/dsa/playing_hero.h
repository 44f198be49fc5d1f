#pragma once

#include "engine/internal/hero/journal.h"
#include "support/support.h"

#include <gmock/gmock.h>

namespace alea::test {

/// Has a talent, Self-Control, a knowledge talent, a spell and a liturgy, all on 12/13/14 with 7.
inline hero::Hero playingHero(dsa::Rules rules = dsa::Rules::Dsa5) {
    using enum dsa::Attribute;
    using enum hero::TalentKind;
    hero::Hero hero;
    hero.rules = rules;
    hero.attributes = {12, 11, 13, 10, 12, 13, 12, 14};
    for (const auto& [id, kind] : {std::pair{"climb", Talent},
                                   {"TAL_8", Talent},
                                   {"lore", Talent},
                                   {"spell", Spell},
                                   {"liturgy", Liturgy}}) {
        hero::Talent& talent = hero.talents.emplace_back();
        talent.id = id;
        talent.kind = kind;
        talent.attributes = {Courage, Agility, Strength};
        talent.value = 7;
    }
    hero.talents[2].details.group = hero::TalentGroup::Knowledge;
    hero.life = {33, 33};
    hero.astral = hero.karma = {30, 30};
    hero.fate = {3, 3};
    return hero;
}

inline hero::Hero withTrait(hero::Hero hero, const std::string& id, int level = 0) {
    hero.profile.traits.push_back({.id = id, .level = level});
    return hero;
}

inline hero::TalentCheck checkOn(const hero::Hero& hero, std::string_view id,
                                 const hero::Situation& situation = {}) {
    return hero::talentCheck(hero, *hero::talentWithId(hero, id), situation).value();
}

/// A pass with this result, or a failure for 0.
inline hero::LogEntry entryOn(const std::string& id, int result, std::int64_t time = 0) {
    hero::LogEntry entry;
    entry.time = time;
    entry.rules = dsa::Rules::Dsa5;
    entry.talentId = id;
    entry.passed = result > 0;
    if (entry.passed) {
        entry.result = result;
    }
    return entry;
}

} // namespace alea::test
