#include "engine/roulette/strategy.h"

#include "engine/internal/big_integer.h"

#include <limits>
#include <numeric>

namespace alea::roulette {
namespace {

using internal::toBig;

/// The human's points summed over all rays: the expected points, without their common denominator.
std::int64_t pointsOverRays(const Wheel& wheel, Bids bids) {
    const int size = wheel.size();
    std::int64_t sum = 0;
    for (int drawn = 0; drawn < size; ++drawn) {
        sum += std::int64_t{wheel.weight(drawn)} * pointsFor(size, bids, drawn);
    }
    return sum;
}

struct Choice {
    int bid = 0;
    std::int64_t points = 0;
};

/// The bid that is best for `bidder`, given the human's points after each.
template <typename PointsAfter>
Choice bestChoice(int size, Bidder bidder, std::optional<int> taken, PointsAfter pointsAfter) {
    const int sign = bidder == Bidder::Human ? 1 : -1;
    Choice best{.points = -sign * std::numeric_limits<std::int64_t>::max()};
    for (int bid = 0; bid < size; ++bid) {
        if (bid == taken) {
            continue;
        }
        if (const std::int64_t points = pointsAfter(bid); sign * points > sign * best.points) {
            best = {bid, points};
        }
    }
    return best;
}

Choice replyChoice(const Wheel& wheel, Bidder second, int firstBid) {
    return bestChoice(wheel.size(), second, firstBid, [&](int reply) {
        return pointsOverRays(wheel, second == Bidder::Human ? Bids{reply, firstBid}
                                                             : Bids{firstBid, reply});
    });
}

Prospect prospectAgainst(const Wheel& wheel, int bid, const std::vector<int>& houseBids) {
    Prospect prospect;
    prospect.replies = static_cast<int>(houseBids.size());
    if (prospect.replies == 1) {
        prospect.houseBid = houseBids.front();
    }

    const int size = wheel.size();
    std::int64_t winExact = 0;
    std::int64_t winNear = 0;
    std::int64_t loseNear = 0;
    std::int64_t loseExact = 0;
    for (int drawn = 0; drawn < size; ++drawn) {
        const int weight = wheel.weight(drawn);
        int wins = 0;
        for (const int houseBid : houseBids) {
            const int points = pointsFor(size, {bid, houseBid}, drawn);
            wins += points > 0 ? 1 : 0;
            winExact += points == kExactPoints ? weight : 0;
            winNear += points == kNearPoints ? weight : 0;
            loseNear += points == -kNearPoints ? weight : 0;
            loseExact += points == -kExactPoints ? weight : 0;
        }
        prospect.wins.push_back(wins);
    }

    const mpz_class total = toBig(wheel.rays()) * prospect.replies;
    const std::int64_t points =
        kExactPoints * (winExact - loseExact) + kNearPoints * (winNear - loseNear);
    prospect.odds = {{toBig(winExact), total},
                     {toBig(winNear), total},
                     {toBig(loseNear), total},
                     {toBig(loseExact), total},
                     internal::reducedRatio(toBig(points), total)};
    return prospect;
}

std::vector<int> possibleReplies(const Wheel& wheel, House house, int humanBid) {
    if (house == House::Sharp) {
        return {bestReply(wheel, Bidder::House, humanBid)};
    }
    std::vector<int> others(wheel.weights().size());
    std::iota(others.begin(), others.end(), 0);
    std::erase(others, humanBid);
    return others;
}

} // namespace

BidOdds oddsOf(const Wheel& wheel, Bids bids) {
    return prospectAgainst(wheel, bids.human, {bids.house}).odds;
}

int bestReply(const Wheel& wheel, Bidder second, int firstBid) {
    return replyChoice(wheel, second, firstBid).bid;
}

Opening bestOpening(const Wheel& wheel, Bidder first) {
    const Bidder second = first == Bidder::Human ? Bidder::House : Bidder::Human;
    const Choice best = bestChoice(wheel.size(), first, std::nullopt,
                                   [&](int bid) { return replyChoice(wheel, second, bid).points; });
    return {best.bid, internal::reducedRatio(toBig(best.points), wheel.rays())};
}

std::vector<std::optional<Prospect>> coach(const Wheel& wheel, House house,
                                           std::optional<int> houseBid) {
    std::vector<std::optional<Prospect>> prospects;
    for (int bid = 0; bid < wheel.size(); ++bid) {
        if (bid == houseBid) {
            prospects.emplace_back();
        } else {
            prospects.emplace_back(prospectAgainst(wheel, bid,
                                                   houseBid ? std::vector{*houseBid}
                                                            : possibleReplies(wheel, house, bid)));
        }
    }
    return prospects;
}

} // namespace alea::roulette
