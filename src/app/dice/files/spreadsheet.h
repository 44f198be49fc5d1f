#pragma once

#include "app/dice/report.h"
#include "engine/internal/dice/sweep.h"
#include "engine/internal/table_writer.h"

// Tables for a spreadsheet, in which chances are plain numbers from 0 to 1.
namespace alea::app {

using internal::TableFormat;

/// Tabs, and the decimal point that the user's spreadsheet expects.
[[nodiscard]] TableFormat clipboardFormat();

/// A user's text as one line, ready for a TableWriter.
[[nodiscard]] std::string oneLine(const QString& text);

/// A row for each outcome, with exactly, at least and at most for each formula. It can take
/// seconds, and is cut short when `control` asks to stop. It throws std::bad_alloc if `control`
/// grants too little memory.
[[nodiscard]] std::string chancesSheet(const Report& report, TableFormat format,
                                       const dice::Control& control = {});
[[nodiscard]] std::string statisticsSheet(const Report& report, TableFormat format);
[[nodiscard]] std::string sweepSheet(const dice::Sweep& sweep, TableFormat format);

} // namespace alea::app
