#pragma once

#include "app/dice/experiment/dice_trial.h"
#include "app/dice/sweep/sweep_report.h"
#include "engine/internal/table_writer.h"

#include <QCoreApplication>

namespace alea::app {

using internal::TableFormat;

/// Tabs, and the decimal point that the user's spreadsheet expects.
[[nodiscard]] TableFormat clipboardFormat();

/// A user's text as one line, ready for a TableWriter.
[[nodiscard]] std::string oneLine(const QString& text);

/// Tables for a spreadsheet, in which chances are plain numbers from 0 to 1.
class Spreadsheet {
    Q_DECLARE_TR_FUNCTIONS(Spreadsheet)

public:
    /// Six cells, from the mean to the highest outcome.
    static void addStatisticsHeaders(internal::TableWriter& sheet);
    static void addStatistics(internal::TableWriter& sheet, const Distribution& distribution,
                              const Statistics& statistics);

    /// A row for each outcome, with exactly, at least and at most for each formula. It can take
    /// seconds, and is cut short when `control` asks to stop. It throws std::bad_alloc if `control`
    /// grants too little memory.
    [[nodiscard]] static std::string ofChances(const Report& report, TableFormat format,
                                               const dice::Control& control = {});
    [[nodiscard]] static std::string ofStatistics(const Report& report, TableFormat format);
    /// A row for each outcome: how often it came, its share of the rolls and its chance.
    [[nodiscard]] static std::string ofTrial(const DiceTrial& trial, TableFormat format);
    /// A row for each value, with each formula's mean and its chance of each target.
    [[nodiscard]] static std::string ofSweep(const SweepReport& report, TableFormat format);
};

} // namespace alea::app
