#pragma once

#include "engine/hero/hero.h"
#include "engine/text/message.h"

#include <string_view>
#include <vector>

// What changes about a hero through an evening: points and conditions.
namespace alea::hero {

enum class Condition { Encumbrance, Pain, Confusion, Fear, Paralysis, Rapture, Stupor };

struct ConditionLevel {
    Condition condition = Condition::Encumbrance;
    int level = 0;

    friend bool operator==(const ConditionLevel&, const ConditionLevel&) = default;
};

/// The level of pain that these life points bring; 0 until their maximum is entered.
[[nodiscard]] int painFromLife(Points life);

/// The conditions of DSA 5 that the hero has, with pain from life points unless it is overridden.
/// Pain is as the hero's traits let it count.
[[nodiscard]] std::vector<ConditionLevel> activeConditions(const Hero& hero);

/// 8 levels in all, or level IV in a condition other than paralysis, rapture and endured pain.
[[nodiscard]] bool isIncapacitated(const Hero& hero);

/// The attribute with its temporary change and wounds, kept within the range of attributes.
[[nodiscard]] int currentAttribute(const Hero& hero, dsa::Attribute attribute);

enum class Pool { Life, Astral, Karma, Fate, Stamina };

[[nodiscard]] const Points& pointsOf(const Hero& hero, Pool pool);

/// Changes points as typed: "-7" subtracts, "+3" adds up to the maximum, "21" sets them, "21/29"
/// sets them and their maximum, and "/29" the maximum alone. Only life goes below 0.
[[nodiscard]] Result<Hero> editPoints(Hero hero, Pool pool, std::string_view text);

/// Takes a spell's cost from the astral points, or a liturgy's from the karma points.
[[nodiscard]] Result<Hero> payCost(Hero hero, const Talent& talent);

[[nodiscard]] Result<Hero> spendFatePoint(Hero hero);

/// Takes an entry out of the log, and returns its payment, and the fate point that it spent
/// this evening.
[[nodiscard]] Hero takeBack(Hero hero, std::size_t entry);

/// Refills the fate points. Those spent until now are of an earlier evening.
[[nodiscard]] Hero newEvening(Hero hero);

} // namespace alea::hero
