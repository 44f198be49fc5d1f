#pragma once

#include "engine/roulette/round.h"
#include "engine/roulette/wheel.h"

#include <optional>
#include <vector>

/// What bids are worth. Points are always the human's, and equal bids go to the lowest number.
namespace alea::roulette {

/// The Classic house bids at random. The Sharp one plays perfectly.
enum class House { Classic, Sharp };

struct BidOdds {
    Probability winExact;
    Probability winNear;
    Probability loseNear;
    Probability loseExact;
    mpq_class expectedPoints;
};

#ifndef ALEA_WITHOUT_OLD_NAMES
using Odds = BidOdds;
#endif

[[nodiscard]] BidOdds oddsOf(const Wheel& wheel, Bids bids);

/// The second bidder's best answer to the first one's bid.
[[nodiscard]] int bestReply(const Wheel& wheel, Bidder second, int firstBid);

struct Opening {
    int bid = 0;
    mpq_class expectedPoints;
};

/// The first bid whose best reply hurts least.
[[nodiscard]] Opening bestOpening(const Wheel& wheel, Bidder first);

/// What the coach says of one bid of the human's.
struct Prospect {
    BidOdds odds;
    /// The house's bid, where it is made already or certain to come.
    std::optional<int> houseBid;
    /// For each number, how many of the house's `replies` lose if it is drawn.
    std::vector<int> wins;
    /// How many bids the house may make, all equally likely.
    int replies = 1;
};

/// A prospect for each number but the house's own. Without `houseBid` the house has yet to answer.
[[nodiscard]] std::vector<std::optional<Prospect>> coach(const Wheel& wheel, House house,
                                                         std::optional<int> houseBid);

} // namespace alea::roulette
