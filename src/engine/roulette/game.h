#pragma once

#include "engine/roulette/strategy.h"

#include <string>
#include <string_view>

namespace alea::roulette {

/// A game of the crazy roulette, between rounds or in the middle of one. It has its own generator:
/// the same wheel, house, seed and bids give the same game on any platform.
class Game {
public:
    /// Tosses the coin for round one. Refuses a wheel that the game does not allow.
    [[nodiscard]] static Result<Game> start(const Wheel& wheel, House house, std::uint64_t seed);

    [[nodiscard]] const Wheel& wheel() const { return wheel_; }
    [[nodiscard]] House house() const { return house_; }
    [[nodiscard]] std::uint64_t seed() const { return generator_.seed(); }
    [[nodiscard]] const std::vector<Round>& rounds() const { return rounds_; }
    /// The human's points. The house has their negative.
    [[nodiscard]] int score() const;

    /// Who bids first in the round that is open.
    [[nodiscard]] Bidder first() const { return first_; }
    [[nodiscard]] std::optional<int> humanBid() const { return humanBid_; }
    [[nodiscard]] std::optional<int> houseBid() const { return houseBid_; }

    /// Takes effect at the house's next bid.
    void setHouse(House house) { house_ = house; }

    /// Places the human's bid, which the house answers if it is second. A second bid may be moved
    /// until the spin, but one that has been answered stands.
    [[nodiscard]] Result<void> bid(int number);

    /// Draws a ray, scores the round and opens the next. Refused until the human has bid.
    [[nodiscard]] Result<Round> spin();

    friend bool operator==(const Game&, const Game&) = default;

private:
    friend std::string writeGame(const Game& game);
    friend Result<Game> readGame(std::string_view bytes);

    Game(Wheel wheel, House house, const Generator& generator);

    void openRound();
    [[nodiscard]] int chooseHouseBid();
    const Round& record(Bidder first, Bids bids, int ray);

    Wheel wheel_;
    House house_;
    Generator generator_;
    std::vector<Round> rounds_;
    Bidder first_ = Bidder::Human;
    std::optional<int> humanBid_;
    std::optional<int> houseBid_;
};

} // namespace alea::roulette
