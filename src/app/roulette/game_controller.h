#pragma once

#include "app/roulette/spinner.h"
#include "engine/roulette/game.h"

namespace alea::app {

class Context;

/// The game in progress, which is saved after every move. A refused move changes nothing.
class GameController : public Spinner {
    Q_OBJECT

public:
    explicit GameController(Context& context);

    /// During a spin, the game as it was before.
    [[nodiscard]] const roulette::Game& game() const { return isSpinning() ? beforeSpin_ : game_; }
    [[nodiscard]] const roulette::Wheel& wheel() const override { return game_.wheel(); }
    /// The round whose result is on show. A spin without a bid has a winner but no round.
    [[nodiscard]] std::optional<roulette::Round> playedRound() const;
    /// The game that this one replaced, until this one has a bid.
    [[nodiscard]] const std::optional<roulette::Game>& endedGame() const { return ended_; }
    /// Whether the player has yet to bid in this game.
    [[nodiscard]] bool isUntouched() const;
    /// Whether the wheel came from the seed, and not from the player.
    [[nodiscard]] bool isDealt() const;

    [[nodiscard]] Result<void> bid(int number);
    void setHouse(roulette::House house);

    [[nodiscard]] bool isCoaching() const { return coaching_; }
    void setCoaching(bool coaching);
    /// The coach's word on each bid. Empty while the coach is off.
    [[nodiscard]] std::vector<std::optional<roulette::Prospect>> prospects() const;

    // Each of these ends the game and starts another.
    [[nodiscard]] Result<void> newGame(int size);
    [[nodiscard]] Result<void> playDist(int size, std::string_view dist);
    [[nodiscard]] Result<void> playWeights(std::vector<int> weights);
    /// A random wheel is dealt anew from the seed, and one that the player made stays.
    void playSeed(std::uint64_t seed);
    void cashOut();

    /// Goes back to endedGame().
    void resume();

private:
    int draw() override;

    void restore(roulette::Game game);
    /// --seed asks for its own game. The stored one stays on disk until the player makes a move.
    void followSeed();
    [[nodiscard]] Result<void> playOwn(const Result<roulette::Wheel>& wheel);
    void start(const roulette::Wheel& wheel, std::uint64_t seed);
    void replaceGame(roulette::Game game);
    void save();

    Context& context_;
    /// Seeds later games and draws the spins without a bid, so neither disturbs a replay.
    Generator spare_{0};
    roulette::Game game_;
    roulette::Game beforeSpin_;
    std::optional<roulette::Game> ended_;
    bool lastSpinScored_ = false;
    bool coaching_;
};

} // namespace alea::app
