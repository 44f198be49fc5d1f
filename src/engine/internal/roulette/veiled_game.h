#pragma once

#include "engine/roulette/game.h"

namespace alea::roulette {

/// With None, the player has chosen to see the rays of every wheel.
enum class Veil { None, Down, Lifted };

/// A game, and what the player knows of its wheel.
struct VeiledGame {
    Game game;
    Veil veil = Veil::None;
    /// The numbers drawn without a bid while the veil was down.
    std::vector<int> freeDraws = {};

    friend bool operator==(const VeiledGame&, const VeiledGame&) = default;
};

/// How often the player has seen each number drawn.
[[nodiscard]] std::vector<int> seenCounts(const VeiledGame& veiled);

/// The coach's word from what the player knows. Under the veil each number weighs one more than
/// its count, which is Laplace's rule of succession, and the house may answer anything.
[[nodiscard]] std::vector<std::optional<Prospect>> fairCoach(const VeiledGame& veiled);

[[nodiscard]] std::string writeVeiledGame(const VeiledGame& veiled);
[[nodiscard]] Result<VeiledGame> readVeiledGame(std::string_view bytes);

} // namespace alea::roulette
