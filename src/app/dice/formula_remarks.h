#pragma once

#include <QString>

namespace alea::app {

class DiceController;

/// What stands under the formulas.
struct FormulaRemarks {
    /// The current formula in words; or, in its place, an error or why the target has moved.
    QString reading;
    bool isError = false;
    /// The likely slips of all formulas, a line each.
    QString notes = {};
    /// An unknown name that a sweep could vary.
    std::string nameToSweep = {};
    /// The refused text is in AnyDice's language.
    bool isProgram = false;
};

[[nodiscard]] FormulaRemarks remarksOn(const DiceController& dice);

} // namespace alea::app
