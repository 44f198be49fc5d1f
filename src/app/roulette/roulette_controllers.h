#pragma once

#include "app/roulette/game_controller.h"
#include "app/roulette/named_wheels.h"
#include "app/roulette/opened_wheel.h"

namespace alea::app {

/// All that the Roulette tab shows and drives.
struct RouletteControllers {
    explicit RouletteControllers(Context& context)
        : game(context), named(context), opened(context, game) {}

    GameController game;
    NamedWheels named;
    OpenedWheel opened;
};

} // namespace alea::app
