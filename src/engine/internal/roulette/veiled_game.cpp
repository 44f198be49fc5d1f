#include "engine/internal/roulette/veiled_game.h"

namespace alea::roulette {

std::vector<int> seenCounts(const VeiledGame& veiled) {
    std::vector<int> counts(veiled.game.wheel().weights().size());
    for (const Round& round : veiled.game.rounds()) {
        ++counts[static_cast<std::size_t>(round.drawn)];
    }
    for (const int drawn : veiled.freeDraws) {
        ++counts[static_cast<std::size_t>(drawn)];
    }
    return counts;
}

std::vector<std::optional<Prospect>> fairCoach(const VeiledGame& veiled) {
    const Game& game = veiled.game;
    if (veiled.veil != Veil::Down) {
        return coach(game.wheel(), game.house(), game.houseBid());
    }
    std::vector<int> weights = seenCounts(veiled);
    for (int& weight : weights) {
        weight = std::min(weight + 1, kWheelWeights.max);
    }
    return coach(*Wheel::make(std::move(weights)), House::Classic, game.houseBid());
}

} // namespace alea::roulette
