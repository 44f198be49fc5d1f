#include "engine/roulette/entry_list.h"
#include "engine/roulette/formats.h"
#include "engine/roulette/game_wheel.h"
#include "engine/roulette/trial.h"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

namespace alea::roulette {
namespace {

int anyBelow(int bound) {
    return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(0, bound));
}

Wheel anyGameWheel(int largest) {
    std::vector<int> weights(static_cast<std::size_t>(2 + anyBelow(largest - 1)));
    for (int& weight : weights) {
        weight = anyBelow(2) * anyBelow(10);
    }
    weights[static_cast<std::size_t>(anyBelow(static_cast<int>(weights.size())))] |= 1;
    return *gameWheel(weights);
}

/// The rules acted out: step away from the drawn number on both sides until a bid is met.
int walkedPoints(int size, Bids bids, int drawn) {
    for (int steps = 0;; ++steps) {
        const auto meets = [&](int bid) {
            return (drawn + steps) % size == bid || (bid + steps) % size == drawn;
        };
        if (meets(bids.human) || meets(bids.house)) {
            return (meets(bids.human) ? 1 : -1) * (steps == 0 ? 100 : 10);
        }
    }
}

mpq_class walkedValue(const Wheel& wheel, Bids bids) {
    int sum = 0;
    for (int ray = 0; ray < wheel.rays(); ++ray) {
        sum += walkedPoints(wheel.size(), bids, wheel.entryAt(ray));
    }
    return mpq_class(sum) / wheel.rays();
}

/// The values of all replies to a first bid.
std::vector<mpq_class> replyValues(const Wheel& wheel, Bidder first, int bid) {
    std::vector<mpq_class> values;
    for (int reply = 0; reply < wheel.size(); ++reply) {
        if (reply != bid) {
            values.push_back(
                walkedValue(wheel, first == Bidder::Human ? Bids{bid, reply} : Bids{reply, bid}));
        }
    }
    return values;
}

RC_GTEST_PROP(RouletteProperty, DistGivesTheWheelBack, ()) {
    const Wheel wheel = anyGameWheel(100);
    RC_ASSERT(bool(wheelFromDist(wheel.size(), distOf(wheel)) == wheel));
}

RC_GTEST_PROP(RouletteProperty, OddsCountTheRays, ()) {
    const Wheel wheel = anyGameWheel(30);
    const int human = anyBelow(wheel.size());
    const Bids bids{human, (human + 1 + anyBelow(wheel.size() - 1)) % wheel.size()};
    std::map<int, int> rays;
    for (int ray = 0; ray < wheel.rays(); ++ray) {
        ++rays[walkedPoints(wheel.size(), bids, wheel.entryAt(ray))];
    }
    const BidOdds odds = oddsOf(wheel, bids);
    RC_ASSERT(bool(odds.winExact == Probability(rays[100], wheel.rays())));
    RC_ASSERT(bool(odds.winNear == Probability(rays[10], wheel.rays())));
    RC_ASSERT(bool(odds.loseNear == Probability(rays[-10], wheel.rays())));
    RC_ASSERT(bool(odds.loseExact == Probability(rays[-100], wheel.rays())));
    RC_ASSERT(bool(odds.expectedPoints == walkedValue(wheel, bids)));
}

RC_GTEST_PROP(RouletteProperty, OpeningsAreMinimaxAndLowestAmongEquals, ()) {
    const Wheel wheel = anyGameWheel(9);
    std::vector<mpq_class> humanFirst;
    std::vector<mpq_class> houseFirst;
    for (int bid = 0; bid < wheel.size(); ++bid) {
        humanFirst.push_back(std::ranges::min(replyValues(wheel, Bidder::Human, bid)));
        houseFirst.push_back(std::ranges::max(replyValues(wheel, Bidder::House, bid)));
    }
    const auto isAt = [](const Opening& opening, const auto& values, auto best) {
        return opening.bid == best - values.begin() && opening.expectedPoints == *best;
    };
    RC_ASSERT(
        isAt(bestOpening(wheel, Bidder::Human), humanFirst, std::ranges::max_element(humanFirst)));
    RC_ASSERT(
        isAt(bestOpening(wheel, Bidder::House), houseFirst, std::ranges::min_element(houseFirst)));
}

RC_GTEST_PROP(RouletteProperty, TheCoachKnowsEachHouse, ()) {
    const Wheel wheel = anyGameWheel(9);
    const int bid = anyBelow(wheel.size());
    const auto index = static_cast<std::size_t>(bid);
    const std::vector<mpq_class> values = replyValues(wheel, Bidder::Human, bid);
    mpq_class mean;
    for (const mpq_class& value : values) {
        mean += value / (wheel.size() - 1);
    }
    RC_ASSERT(bool(coach(wheel, House::Classic, {})[index]->odds.expectedPoints == mean));

    const Prospect sharp = *coach(wheel, House::Sharp, {})[index];
    RC_ASSERT(bool(sharp.odds.expectedPoints == std::ranges::min(values)));
    for (int drawn = 0; const int wins : sharp.wins) {
        const bool isWon = walkedPoints(wheel.size(), {bid, *sharp.houseBid}, drawn++) > 0;
        RC_ASSERT(wins == (isWon ? 1 : 0));
    }
    const auto second = coach(wheel, House::Classic, sharp.houseBid);
    RC_ASSERT(bool(second[index]->odds.expectedPoints == sharp.odds.expectedPoints));
    RC_ASSERT(!second[static_cast<std::size_t>(*sharp.houseBid)].has_value());
}

RC_GTEST_PROP(RouletteProperty, ARestartAtAnyMomentChangesNothing, (std::uint64_t seed)) {
    const Wheel wheel = anyGameWheel(12);
    Game steady = *Game::start(wheel, anyBelow(2) == 0 ? House::Classic : House::Sharp, seed);
    Game restarted = steady;
    for (int move = 0; move < 6; ++move) {
        const int bid = anyBelow(wheel.size());
        for (Game* game : {&steady, &restarted}) {
            std::ignore = move % 2 == 0 ? game->bid(bid).has_value() : game->spin().has_value();
        }
        restarted = readGame(writeGame(restarted)).value();
        RC_ASSERT(bool(restarted == steady));
    }
}

RC_GTEST_PROP(RouletteProperty, TheBandCutsHalfAPercentAtMostFromEachTail, ()) {
    const int draws = 1 + anyBelow(60);
    const int ways = anyBelow(98);
    std::vector<mpq_class> upTo{0};
    for (int count = 0; count <= draws; ++count) {
        mpq_class chance = 1;
        for (int i = 0; i < draws; ++i) {
            chance *= i < count ? mpq_class(mpq_class(ways * (draws - i)) / (97 * (i + 1)))
                                : mpq_class(mpq_class(97 - ways) / 97);
        }
        upTo.emplace_back(upTo.back() + chance);
    }
    const Range band = chanceBand({ways, 97}, draws);
    const auto below = [&](int count) { return upTo[static_cast<std::size_t>(count)].get_d(); };
    RC_ASSERT(below(band.min) <= 0.005);
    RC_ASSERT(below(band.min + 1) > 0.005);
    RC_ASSERT(1 - below(band.max + 1) <= 0.005);
    RC_ASSERT(1 - below(band.max) > 0.005);
}

RC_GTEST_PROP(RouletteProperty, AWrittenListReadsBack, ()) {
    const std::vector<std::string> parts{
        "1",   "2-3", "a",   "Name", "Weight", "d6", ",", ";",    "\"",  "|",     ".", "ö",
        "x y", "4 z", "---", "sep=", "- a",    "**", "%", "a x2", ": 3", "Total", "#", "{"};
    std::vector<Entry> entries(static_cast<std::size_t>(2 + anyBelow(4)));
    const bool isWeighted = anyBelow(2) == 0;
    for (Entry& entry : entries) {
        for (int left = 1 + anyBelow(3); left > 0; --left) {
            entry.name += parts[static_cast<std::size_t>(anyBelow(static_cast<int>(parts.size())))];
        }
        entry.weight = isWeighted ? 1 + anyBelow(1000) : 1;
    }
    const std::string text = writeList(entries);
    RC_LOG(text);
    const auto list = readList(text);
    RC_ASSERT(bool(list && list->entries == entries));
}

} // namespace
} // namespace alea::roulette
