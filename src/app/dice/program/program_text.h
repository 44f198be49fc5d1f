#pragma once

#include "app/dice/program/program_plot.h"
#include "engine/dice/formula.h"
#include "engine/internal/table_writer.h"

#include <QCoreApplication>

namespace alea::app {

/// The words and figures of the Program page, in the language of the moment.
class ProgramText {
    Q_DECLARE_TR_FUNCTIONS(ProgramText)

public:
    /// In the order of ProgramView.
    [[nodiscard]] static QStringList views();
    /// "26 outputs, exact, in 3 ms".
    [[nodiscard]] static QString status(const ProgramReport& report);

    [[nodiscard]] static QString title(const ProgramPlot& plot);
    /// Why the chart shows less than there is, or nothing.
    [[nodiscard]] static QString footnote(const ProgramPlot& plot);
    [[nodiscard]] static QString tip(const ProgramPlot& plot, double x);
    /// The name that the drawn outputs agree on for an outcome, or else its number.
    [[nodiscard]] static QString outcomeName(const ProgramPlot& plot, Outcome outcome);

    /// With two decimals, or as a percentage.
    [[nodiscard]] static QString mean(const ProgramOutput& output, bool asChance);
    [[nodiscard]] static QString deviation(const ProgramOutput& output);
    [[nodiscard]] static QString range(const ProgramOutput& output);
    /// "Mean 10.50 · deviation 2.96 · 3 to 18".
    [[nodiscard]] static QString summary(const ProgramOutput& output);

    /// For a spreadsheet: a row for each outcome of each ticked output. It is cut short when
    /// `control` asks to stop, and throws std::bad_alloc if that grants too little memory.
    [[nodiscard]] static std::string chancesSheet(const ProgramPlot& plot,
                                                  internal::TableFormat format,
                                                  const dice::Control& control);
    /// A row for each ticked output.
    [[nodiscard]] static std::string statisticsSheet(const ProgramPlot& plot,
                                                     internal::TableFormat format);
};

} // namespace alea::app
