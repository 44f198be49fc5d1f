#pragma once

#include "app/dice/dice_controller.h"
#include "support/qt.h"

#include <gmock/gmock.h>

namespace alea::app {

/// A DiceController on a new home.
class Calculator : public testing::Test {
protected:
    const Report& report() {
        EXPECT_TRUE(test::waitUntil([&] { return !dice.odds().isWorking(); }));
        return *dice.report();
    }
    const DiceAnswer& answer(std::size_t index = 0) { return report().answers.at(index); }

    test::Home home;
    DiceController dice{home.context()};
};

} // namespace alea::app
