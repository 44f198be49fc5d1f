#pragma once

#include "engine/hero/hero_check.h"
#include "engine/internal/hero/conditions.h"
#include "engine/random/generator.h"

#include <cstddef>
#include <string_view>

// Everything that enters a hero's log, and takes it back.
namespace alea::hero {

/// Older checks fall out of the log, and so do older events.
inline constexpr std::size_t kLongestLog = 500;

[[nodiscard]] Moment momentOf(const LogEntry& entry);

/// Adds a check. A try of a cumulative check, which has `tracked` set, also counts towards its open
/// check. Self-Control at pain IV decides whether the hero endures it.
[[nodiscard]] Hero logCheck(Hero hero, LogEntry entry, const Situation& situation = {});
/// Puts a re-roll in the place of the last check, which keeps its moment. Its payment is
/// returned if the new outcome has another price.
[[nodiscard]] Hero amendLastCheck(Hero hero, LogEntry entry);

/// Null if none is open. An empty id is the free check.
[[nodiscard]] const OpenCheck* openCheckOn(const Hero& hero, std::string_view talentId);
[[nodiscard]] Hero closeCheck(Hero hero, std::string_view talentId);

/// editPoints() with dice, and an entry in the log. The sign is for all that follows it: "-1W6+4"
/// takes 5 to 10 points.
[[nodiscard]] Result<Hero> changePoints(Hero hero, Pool pool, std::string_view text,
                                        Generator& generator, Moment now);
/// Changes points by one click. Clicks in quick succession make one entry.
[[nodiscard]] Result<Hero> stepPoints(Hero hero, Pool pool, int step, Moment now);
/// Takes life points and adds wounds, as one entry in the log.
[[nodiscard]] Hero takeHit(Hero hero, int lost, int wounds, Moment now);
/// spendFatePoint() with an entry in the log.
[[nodiscard]] Result<Hero> payFatePoint(Hero hero, Moment now);
/// newEvening() with an entry in the log.
[[nodiscard]] Hero refillFate(Hero hero, Moment now);

/// Takes an event out of the log and reverses it, within each pool's bounds.
[[nodiscard]] Hero takeBackEvent(Hero hero, std::size_t event);

} // namespace alea::hero
