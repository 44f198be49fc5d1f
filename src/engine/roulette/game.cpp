#include "engine/roulette/game.h"

#include "engine/roulette/detail/messages.h"
#include "engine/roulette/game_wheel.h"

#include <numeric>

namespace alea::roulette {

Result<Game> Game::start(const Wheel& wheel, House house, std::uint64_t seed) {
    auto allowed = gameWheel(wheel.weights());
    if (!allowed) {
        return std::unexpected(allowed.error());
    }
    Game game(*std::move(allowed), house, Generator(seed));
    game.openRound();
    return game;
}

Game::Game(Wheel wheel, House house, const Generator& generator)
    : wheel_(std::move(wheel)), house_(house), generator_(generator) {}

int Game::score() const {
    return std::accumulate(rounds_.begin(), rounds_.end(), 0,
                           [](int sum, const Round& round) { return sum + round.points; });
}

Result<void> Game::bid(int number) {
    if (first_ == Bidder::Human && humanBid_ && number != humanBid_) {
        return refuse(msg::kBidStands, {*humanBid_});
    }
    if (auto allowed = checkBid(wheel_.size(), number, houseBid_); !allowed) {
        return allowed;
    }
    humanBid_ = number;
    if (!houseBid_) {
        houseBid_ = chooseHouseBid();
    }
    return {};
}

Result<Round> Game::spin() {
    if (!humanBid_) {
        return refuse(msg::kNoBid, {wheel_.size() - 1});
    }
    const Round round = record(first_, {*humanBid_, *houseBid_}, wheel_.drawRay(generator_));
    openRound();
    return round;
}

void Game::openRound() {
    humanBid_.reset();
    houseBid_.reset();
    first_ = generator_.below(2) == 0 ? Bidder::Human : Bidder::House;
    if (first_ == Bidder::House) {
        houseBid_ = chooseHouseBid();
    }
}

int Game::chooseHouseBid() {
    if (house_ == House::Sharp) {
        return humanBid_ ? bestReply(wheel_, Bidder::House, *humanBid_)
                         : bestOpening(wheel_, Bidder::House).bid;
    }
    if (!humanBid_) {
        return generator_.between(0, wheel_.size() - 1);
    }
    const int amongOthers = generator_.between(0, wheel_.size() - 2);
    return amongOthers < *humanBid_ ? amongOthers : amongOthers + 1;
}

const Round& Game::record(Bidder first, Bids bids, int ray) {
    const int drawn = wheel_.entryAt(ray);
    rounds_.push_back({first, bids, ray, drawn, pointsFor(wheel_.size(), bids, drawn)});
    return rounds_.back();
}

} // namespace alea::roulette
