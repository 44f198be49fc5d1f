#include "app/roulette/game_controller.h"

#include "app/common/context.h"
#include "engine/roulette/formats.h"
#include "engine/roulette/game_wheel.h"

namespace alea::app {
namespace {

using roulette::Game;

constexpr QLatin1String kCoachKey("roulette/coach");
constexpr int kFirstSize = 10;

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
    : context_(context), game_(firstGame(0)), beforeSpin_(game_),
      coaching_(context.settings().value(kCoachKey).toBool()) {
    context.keepSeeded(spare_, "roulette", this);
    connect(&context, &Context::reseeded, this, &GameController::followSeed);
    if (!context.seed()) {
        game_ = firstGame(shortSeed(spare_));
    }
    context.storage().load(gameDocument(), this, roulette::readGame,
                           [this](Game stored) { restore(std::move(stored)); });
    if (context.seed()) {
        followSeed();
    }
}

std::optional<roulette::Round> GameController::playedRound() const {
    return winningRay() && lastSpinScored_ ? std::optional(game_.rounds().back()) : std::nullopt;
}

bool GameController::isUntouched() const {
    return game_.rounds().empty() && !game_.humanBid();
}

bool GameController::isDealt() const {
    return roulette::randomWheel(wheel().size(), game_.seed()) == wheel();
}

Result<void> GameController::bid(int number) {
    land();
    auto placed = game_.bid(number);
    if (placed) {
        ended_.reset();
        setWinningRay(std::nullopt);
        save();
        emit changed();
    }
    return placed;
}

void GameController::setHouse(roulette::House house) {
    land();
    if (isUntouched()) {
        // The opening bid is made again, so that a seed replays whichever was chosen first.
        game_ = *Game::start(game_.wheel(), house, game_.seed());
    } else {
        game_.setHouse(house);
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
    if (!coaching_) {
        return {};
    }
    return roulette::coach(wheel(), game().house(), game().houseBid());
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
    return playOwn(roulette::gameWheel(std::move(weights)));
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
    beforeSpin_ = game_;
    lastSpinScored_ = game_.humanBid().has_value();
    if (!lastSpinScored_) {
        return wheel().drawRay(spare_);
    }
    const int ray = game_.spin()->ray;
    save();
    return ray;
}

void GameController::restore(Game game) {
    land();
    game_ = std::move(game);
    lastSpinScored_ = !game_.rounds().empty() && !game_.humanBid();
    setWinningRay(lastSpinScored_ ? std::optional(game_.rounds().back().ray) : std::nullopt);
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
    start(*wheel, isUntouched() ? game_.seed() : shortSeed(spare_));
    return {};
}

void GameController::start(const roulette::Wheel& wheel, std::uint64_t seed) {
    replaceGame(*Game::start(wheel, game_.house(), seed));
    save();
    emit changed();
}

void GameController::replaceGame(Game game) {
    land();
    if (!game_.rounds().empty()) {
        ended_ = game_;
    }
    game_ = std::move(game);
    setWinningRay(std::nullopt);
}

void GameController::save() {
    context_.storage().save(gameDocument(), [game = game_] { return roulette::writeGame(game); });
}

} // namespace alea::app
