#pragma once

#include "app/dice/report.h"
#include "app/dice/sweep.h"

// Tables for a spreadsheet, in which chances are plain numbers from 0 to 1.
namespace alea::app {

struct SheetFormat {
    char separator = ',';
    char decimalPoint = '.';

    /// Tabs, and the decimal point that the user's spreadsheet expects.
    [[nodiscard]] static SheetFormat forClipboard();
};

/// A cell that a spreadsheet takes as text, even if it begins like one of its formulas.
[[nodiscard]] std::string textCell(const QString& text, SheetFormat format);

/// A row for each outcome, with exactly, at least and at most for each formula. It can take
/// seconds, and is cut short when `control` asks to stop. It throws std::bad_alloc if `control`
/// grants too little memory.
[[nodiscard]] std::string chancesSheet(const Report& report, SheetFormat format,
                                       const dice::Control& control = {});
[[nodiscard]] std::string statisticsSheet(const Report& report, SheetFormat format);
[[nodiscard]] std::string sweepSheet(const Sweep& sweep, SheetFormat format);

} // namespace alea::app
