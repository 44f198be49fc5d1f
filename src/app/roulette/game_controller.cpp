#include "app/roulette/game_controller.h"

#include "app/common/context.h"
#include "engine/roulette/game_wheel.h"

namespace alea::app {
namespace {

using roulette::Game;
using roulette::Veil;
using roulette::VeiledGame;

constexpr QLatin1String kCoachKey("roulette/coach");
constexpr int kFirstSize = 10;
constexpr int kHoldMilliseconds = 2400;

Document gameDocument() {
    return {"roulette/game.json", {"Storage", QT_TRANSLATE_NOOP("Storage", "Your roulette game")}};
}

Game firstGame(std::uint64_t seed) {
    return *Game::start(*roulette::randomWheel(kFirstSize, seed), roulette::House::Classic, seed);
}

/// Short enough to be read out to a friend.
std::uint64_t shortSeed(Generator& generator) {
    return generator.below(1'000'000'000'000);
}

} // namespace

GameController::GameController(Context& context)
    : context_(context), now_{firstGame(0)}, beforeSpin_(now_),
      coaching_(context.settings().value(kCoachKey).toBool()) {
    hold_.setSingleShot(true);
    connect(&hold_, &QTimer::timeout, this, &Spinner::changed);
    context.keepSeeded(spare_, "roulette", this);
    connect(&context, &Context::reseeded, this, &GameController::followSeed);
    if (!context.seed()) {
        now_.game = firstGame(shortSeed(spare_));
    }
    context.storage().load(gameDocument(), this, roulette::readVeiledGame,
                           [this](VeiledGame stored) { restore(std::move(stored)); });
    if (context.seed()) {
        followSeed();
    }
}

std::optional<roulette::Round> GameController::playedRound() const {
    return winningRay() && lastSpinScored_ ? std::optional(now_.game.rounds().back())
                                           : std::nullopt;
}

std::optional<roulette::Round> GameController::heldRound() const {
    return hold_.isActive() ? playedRound() : std::nullopt;
}

ShownBids GameController::shownBids() const {
    const auto held = heldRound();
    return held ? ShownBids{held->bids.human, held->bids.house}
                : ShownBids{game().humanBid(), game().houseBid()};
}

bool GameController::isUntouched() const {
    return now_.game.rounds().empty() && !now_.game.humanBid();
}

bool GameController::isDealt() const {
    return roulette::randomWheel(wheel().size(), now_.game.seed()) == wheel();
}

Result<void> GameController::bid(int number) {
    land();
    hold_.stop();
    auto placed = now_.game.bid(number);
    if (placed) {
        ended_.reset();
        setWinningRay(std::nullopt);
        save();
    }
    emit changed();
    return placed;
}

void GameController::setHouse(roulette::House house) {
    land();
    if (isUntouched()) {
        // The opening bid is made again, so that a seed replays whichever was chosen first.
        now_.game = *Game::start(now_.game.wheel(), house, now_.game.seed());
    } else {
        now_.game.setHouse(house);
    }
    save();
    emit changed();
}

void GameController::setHidesWheels(bool hides) {
    if (hides) {
        std::ignore = newGame(wheel().size());
    }
    setVeil(hides ? Veil::Down : Veil::None);
}

void GameController::liftVeil() {
    if (isVeiled()) {
        setVeil(Veil::Lifted);
    }
}

void GameController::setVeil(Veil veil) {
    land();
    now_.veil = veil;
    if (veil == Veil::None) {
        now_.freeDraws.clear();
    }
    save();
    emit changed();
}

void GameController::setCoaching(bool coaching) {
    coaching_ = coaching;
    context_.settings().setValue(kCoachKey, coaching);
    emit changed();
}

std::vector<std::optional<roulette::Prospect>> GameController::prospects() const {
    if (!coaching_ || heldRound()) {
        return {};
    }
    return roulette::fairCoach(known());
}

Result<void> GameController::newGame(int size) {
    Generator spare = spare_;
    const std::uint64_t seed = shortSeed(spare);
    const auto dealt = roulette::randomWheel(size, seed);
    if (!dealt) {
        return std::unexpected(dealt.error());
    }
    spare_ = spare;
    start(*dealt, seed);
    return {};
}

Result<void> GameController::playDist(int size, std::string_view dist) {
    return playOwn(roulette::wheelFromDist(size, dist));
}

Result<void> GameController::playWeights(std::vector<int> weights) {
    auto played = playOwn(roulette::gameWheel(std::move(weights)));
    if (played) {
        // The player has just seen these weights.
        liftVeil();
    }
    return played;
}

void GameController::playSeed(std::uint64_t seed) {
    start(isDealt() ? *roulette::randomWheel(wheel().size(), seed) : wheel(), seed);
}

void GameController::cashOut() {
    playSeed(shortSeed(spare_));
}

void GameController::resume() {
    if (auto ended = std::exchange(ended_, std::nullopt)) {
        restore(*std::move(ended));
        save();
    }
}

int GameController::draw() {
    beforeSpin_ = now_;
    lastSpinScored_ = now_.game.humanBid().has_value();
    const int ray = lastSpinScored_ ? now_.game.spin()->ray : wheel().drawRay(spare_);
    if (!lastSpinScored_ && isVeiled()) {
        now_.freeDraws.push_back(wheel().entryAt(ray));
    }
    if (now_ != beforeSpin_) {
        save();
    }
    return ray;
}

void GameController::arrive() {
    if (lastSpinScored_) {
        hold_.start(kHoldMilliseconds);
    }
}

void GameController::restore(VeiledGame game) {
    land();
    hold_.stop();
    now_ = std::move(game);
    lastSpinScored_ = !now_.game.rounds().empty() && !now_.game.humanBid();
    setWinningRay(lastSpinScored_ ? std::optional(now_.game.rounds().back().ray) : std::nullopt);
    emit changed();
}

void GameController::followSeed() {
    replaceGame(firstGame(*context_.seed()));
    // A seed replays what it always has: the draws after that of a first game's own seed.
    shortSeed(spare_);
    emit changed();
}

Result<void> GameController::playOwn(const Result<roulette::Wheel>& wheel) {
    if (!wheel) {
        return std::unexpected(wheel.error());
    }
    // A seed that has been played would give its draws away.
    start(*wheel, isUntouched() ? now_.game.seed() : shortSeed(spare_));
    return {};
}

void GameController::start(const roulette::Wheel& wheel, std::uint64_t seed) {
    replaceGame(*Game::start(wheel, now_.game.house(), seed));
    save();
    emit changed();
}

void GameController::replaceGame(Game game) {
    land();
    if (!now_.game.rounds().empty()) {
        ended_ = now_;
    }
    now_ = {std::move(game), hidesWheels() ? Veil::Down : Veil::None};
    setWinningRay(std::nullopt);
}

void GameController::save() {
    context_.storage().save(gameDocument(),
                            [game = now_] { return roulette::writeVeiledGame(game); });
}

} // namespace alea::app
