#include "engine/hero/detail/format/alea_schema.h"
#include "engine/hero/detail/raw_ids.h"
#include "engine/internal/hero/journal.h"

#include <ranges>

namespace alea::hero::detail {
namespace {

std::vector<OpenCheck> openChecksInLog(const Hero& hero) {
    Hero replay;
    for (const LogEntry& entry : hero.log) {
        if (entry.tracked && entry.rules == hero.rules) {
            replay = logCheck(std::move(replay), entry, {.modifier = entry.modifier});
        }
    }
    return std::move(replay.openChecks);
}

/// Only the fate points that are missing now can have been spent this evening.
void markEarlierEvenings(Hero& hero) {
    int missing = hero.fate.maximum - hero.fate.current;
    for (LogEntry& entry : hero.log | std::views::reverse) {
        if (entry.spentFatePoint) {
            entry.details.ofEarlierEvening = missing <= 0;
            --missing;
        }
    }
}

} // namespace

void migrateFromVersion1(Hero& hero) {
    nameRawIds(hero);
    hero.openChecks = openChecksInLog(hero);
    markEarlierEvenings(hero);
}

} // namespace alea::hero::detail
