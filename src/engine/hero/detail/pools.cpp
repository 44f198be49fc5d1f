#include "engine/hero/detail/pools.h"

#include "engine/dsa/detail/messages.h"
#include "engine/internal/hero/journal.h"

#include <algorithm>

namespace alea::hero::detail {

Points Hero::* memberOf(Pool pool) {
    constexpr std::array kMembers{&Hero::life, &Hero::astral, &Hero::karma, &Hero::fate,
                                  &Hero::stamina};
    return kMembers[static_cast<std::size_t>(pool)];
}

PoolChange addPoints(Hero& hero, Pool pool, int amount) {
    Points& points = hero.*memberOf(pool);
    const Points before = points;
    const int top = points.maximum == 0 ? kPointsRange.max : points.maximum;
    points.current = std::clamp(before.current + amount, std::min(lowestOf(pool), before.current),
                                std::max(top, before.current));
    return changeBetween(pool, before, points);
}

Result<void> withdraw(Hero& hero, Pool pool, int points) {
    const bool karma = pool == Pool::Karma;
    Points& own = hero.*memberOf(pool);
    if (own.maximum == 0) {
        return refuse(karma ? msg::kNoKarmaPointsEntered : msg::kNoAstralPointsEntered);
    }
    if (own.current < points) {
        return refuse(karma ? msg::kTooFewKarmaPoints : msg::kTooFewAstralPoints,
                      {points, own.current});
    }
    own.current -= points;
    return {};
}

void reverseChange(Hero& hero, const PoolChange& change) {
    Points& points = hero.*memberOf(change.pool);
    if (change.maximum == 0) {
        addPoints(hero, change.pool, change.before - change.after);
        return;
    }
    points.maximum = std::clamp(points.maximum - change.maximum, 0, kMaximumPointsRange.max);
    points.current = points.maximum == 0 ? change.before
                                         : std::clamp(points.current + change.before - change.after,
                                                      lowestOf(change.pool), points.maximum);
}

void recordEvent(Hero& hero, Event event) {
    event.endedEndurance |= settlePain(hero);
    hero.events.push_back(std::move(event));
    if (hero.events.size() > kLongestLog) {
        hero.events.erase(hero.events.begin(), hero.events.end() - kLongestLog);
    }
}

} // namespace alea::hero::detail
