#pragma once

#include <compare>
#include <cstdint>
#include <vector>

namespace alea::hero {

enum class Pool;

/// Since 1970, UTC. The milliseconds keep the order of the logs of several heroes.
struct Moment {
    std::int64_t seconds = 0;
    int milliseconds = 0;

    friend auto operator<=>(const Moment&, const Moment&) = default;
};

struct PoolChange {
    Pool pool{};
    int before = 0;
    int after = 0;
    /// What the maximum gained.
    int maximum = 0;

    friend bool operator==(const PoolChange&, const PoolChange&) = default;
};

/// What the log keeps of a check beyond its dice.
struct LogDetails {
    int milliseconds = 0;
    /// Fate points were refilled since, so taking the check back returns none.
    bool ofEarlierEvening = false;
    bool inGroup = false;
    /// A roll on the bad trait that LogEntry::talentName names. A pass means that it takes over.
    bool onBadTrait = false;
    /// The d6 that a critical spell added to its points.
    int extraPoints = 0;
    /// Empty until the spell or liturgy is paid for.
    std::vector<PoolChange> payment;
    /// The levels of rapture that the payment brought.
    int rapture = 0;
    /// The Self-Control check by which the hero came to endure pain IV.
    bool overcamePain = false;

    friend bool operator==(const LogDetails&, const LogDetails&) = default;
};

/// Something in the log that is no check.
struct Event {
    enum class Kind { PointsChanged, Rest, FateRefilled };

    Moment moment;
    Kind kind = Kind::PointsChanged;
    std::vector<PoolChange> changes{};
    std::vector<int> faces{};
    /// What a rest cleared: levels of rapture, and the karma spent towards the next one.
    int rapture = 0;
    int karmaSpent = 0;
    /// Made of clicks, so the next click may join it.
    bool stepped = false;
    /// It eased the pain IV that the hero was enduring.
    bool endedEndurance = false;
    /// The checks whose fate points a refill put into an earlier evening.
    std::vector<Moment> fateChecks{};
    /// Those that a hit dealt, in 4.1.
    int wounds = 0;

    friend bool operator==(const Event&, const Event&) = default;
};

} // namespace alea::hero
