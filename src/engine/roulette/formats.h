#pragma once

#include "engine/roulette/game.h"
#include "engine/roulette/named_wheel.h"

/// The stored forms of the game in progress and of the named wheels, in UTF-8. A reader checks all
/// of a document before it gives anything.
namespace alea::roulette {

[[nodiscard]] std::string writeGame(const Game& game);
[[nodiscard]] Result<Game> readGame(std::string_view bytes);

[[nodiscard]] std::string writeWheels(const std::vector<NamedWheel>& wheels);
[[nodiscard]] Result<std::vector<NamedWheel>> readWheels(std::string_view bytes);

} // namespace alea::roulette
