#pragma once

#include "engine/roulette/wheel.h"

namespace alea::test {

inline roulette::Wheel referenceWheel() {
    return roulette::Wheel::make({2, 4, 0, 1, 0, 9, 5, 0, 0, 3}).value();
}

} // namespace alea::test
