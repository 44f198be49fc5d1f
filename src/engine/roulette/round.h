#pragma once

#include "engine/text/message.h"

#include <algorithm>
#include <cstdlib>

/// The rules of one round. The game scores by them and the odds are counted by them.
namespace alea::roulette {

inline constexpr int kExactPoints = 100;
inline constexpr int kNearPoints = 10;

enum class Bidder { Human, House };

struct Bids {
    int human = 0;
    int house = 0;

    friend bool operator==(const Bids&, const Bids&) = default;
};

/// A round that has been played.
struct Round {
    Bidder first = Bidder::Human;
    Bids bids;
    int ray = 0;
    int drawn = 0;
    /// What the human won, or lost if it is negative.
    int points = 0;

    friend bool operator==(const Round&, const Round&) = default;
};

/// The steps between two of `size` numbers that stand in a ring. It is not the angle on the wheel.
[[nodiscard]] inline int distance(int size, int a, int b) {
    const int apart = std::abs(a - b);
    return std::min(apart, size - apart);
}

/// The human's points: the nearer bid wins, and a tie goes to the human.
[[nodiscard]] inline int pointsFor(int size, Bids bids, int drawn) {
    const int human = distance(size, bids.human, drawn);
    const int house = distance(size, bids.house, drawn);
    const int stake = std::min(human, house) == 0 ? kExactPoints : kNearPoints;
    return human <= house ? stake : -stake;
}

/// Refuses a bid that is not one of the numbers, and two bids on one number.
[[nodiscard]] Result<void> checkBid(int size, int bid, std::optional<int> otherBid);

} // namespace alea::roulette
