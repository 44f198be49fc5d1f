#pragma once

#include "app/common/text.h"
#include "engine/internal/dice/scenario.h"

namespace alea::app {

enum class DicePage { Odds, Experiment, Sweep, Program };
/// What stands below the distribution.
enum class SecondCard { Curve, Hits, Statistics, Contests };

[[nodiscard]] constexpr bool needsTarget(SecondCard card) {
    return card == SecondCard::Curve || card == SecondCard::Hits;
}

/// How the answer is shown.
struct DiceView {
    DicePage page = DicePage::Odds;
    Comparison bars = Comparison::Exactly;
    bool logScale = false;
    bool wholeRange = false;
    SecondCard second = SecondCard::Curve;
    bool folded = false;
    /// Also draws rolls × p, which is what people expect the chance of "at least once" to be.
    bool commonMistake = false;
    /// The target was chosen for earlier formulas, and counts only if these can reach it.
    bool hasOlderTarget = false;

    friend bool operator==(const DiceView&, const DiceView&) = default;
};

/// All that an example sets, and that the way back restores.
struct DiceInputs {
    dice::Scenario scenario;
    DiceView view = {};
    /// What to look at in an example.
    LiveText lesson = {};
};

} // namespace alea::app
