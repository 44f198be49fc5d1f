#pragma once

#include "app/roulette/spinner.h"
#include "engine/internal/roulette/veiled_game.h"

#include <QTimer>

namespace alea::app {

class Context;

struct ShownBids {
    std::optional<int> human;
    std::optional<int> house;
};

/// The game in progress, which is saved after every move. A refused move changes nothing.
class GameController : public Spinner {
    Q_OBJECT

public:
    explicit GameController(Context& context);

    /// During a spin, the game as it was before.
    [[nodiscard]] const roulette::Game& game() const { return known().game; }
    [[nodiscard]] const roulette::Wheel& wheel() const override { return now_.game.wheel(); }
    /// The round whose result is on show. A spin without a bid has a winner but no round.
    [[nodiscard]] std::optional<roulette::Round> playedRound() const;
    /// The same while it holds the screen: for a moment after the landing, or until the next bid.
    [[nodiscard]] std::optional<roulette::Round> heldRound() const;
    /// Those of heldRound(), or else those of the open round.
    [[nodiscard]] ShownBids shownBids() const;
    /// The game that this one replaced, until this one has a bid.
    [[nodiscard]] const std::optional<roulette::VeiledGame>& endedGame() const { return ended_; }
    /// Whether the player has yet to bid in this game.
    [[nodiscard]] bool isUntouched() const;
    /// Whether the wheel came from the seed, and not from the player.
    [[nodiscard]] bool isDealt() const;

    [[nodiscard]] Result<void> bid(int number);
    void setHouse(roulette::House house);

    /// Whether each new game starts with a hidden wheel, and whether this one still is.
    [[nodiscard]] bool hidesWheels() const { return now_.veil != roulette::Veil::None; }
    [[nodiscard]] bool isVeiled() const { return now_.veil == roulette::Veil::Down; }
    /// Hiding deals a new wheel, since the player has seen this one.
    void setHidesWheels(bool hides);
    void liftVeil();
    [[nodiscard]] std::vector<int> seenCounts() const { return roulette::seenCounts(known()); }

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
    void arrive() override;

    [[nodiscard]] const roulette::VeiledGame& known() const {
        return isSpinning() ? beforeSpin_ : now_;
    }
    void setVeil(roulette::Veil veil);
    void restore(roulette::VeiledGame game);
    /// --seed asks for its own game. The stored one stays on disk until the player makes a move.
    void followSeed();
    [[nodiscard]] Result<void> playOwn(const Result<roulette::Wheel>& wheel);
    void start(const roulette::Wheel& wheel, std::uint64_t seed);
    void replaceGame(roulette::Game game);
    void save();

    Context& context_;
    /// Seeds later games and draws the spins without a bid, so neither disturbs a replay.
    Generator spare_{0};
    roulette::VeiledGame now_;
    roulette::VeiledGame beforeSpin_;
    std::optional<roulette::VeiledGame> ended_;
    QTimer hold_;
    bool lastSpinScored_ = false;
    bool coaching_;
};

} // namespace alea::app
