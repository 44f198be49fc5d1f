#pragma once

#include "engine/hero/hero_state.h"

// Moving a hero's points, and moving them back.
namespace alea::hero::detail {

inline constexpr Range kKarmaSpentRange{0, 9999};

[[nodiscard]] Points Hero::* memberOf(Pool pool);

/// Only life goes below 0.
[[nodiscard]] constexpr int lowestOf(Pool pool) {
    return pool == Pool::Life ? kPointsRange.min : 0;
}

[[nodiscard]] constexpr PoolChange changeBetween(Pool pool, Points before, Points after) {
    return {pool, before.current, after.current, after.maximum - before.maximum};
}

/// Adds as much of the amount as the pool's bounds allow.
PoolChange addPoints(Hero& hero, Pool pool, int amount);

/// Takes astral or karma points, and refuses more than the hero has.
[[nodiscard]] Result<void> withdraw(Hero& hero, Pool pool, int points);

/// Undoes the difference that a change made, so later changes stand.
void reverseChange(Hero& hero, const PoolChange& change);

/// Returns what a check in the log was paid with, and the rapture that came of it.
void refund(Hero& hero, std::size_t entry);

/// Logs an event whose changes are made already.
void recordEvent(Hero& hero, Event event);

} // namespace alea::hero::detail
