#pragma once

#include "app/dice/headline.h"
#include "app/dice/sweep/sweep_report.h"

#include <QCoreApplication>

namespace alea::app {

/// What the Sweep page says of a sweep.
class SweepText {
    Q_DECLARE_TR_FUNCTIONS(SweepText)

public:
    [[nodiscard]] static QString variable(const SweepReport& report);
    /// "Chance of at least 3" or "Mean".
    [[nodiscard]] static QString measure(const SweepReport& report, std::size_t formula);
    /// The chance or the mean; a dash for a refused value.
    [[nodiscard]] static QString figure(const SweepReport& report, std::size_t formula,
                                        std::size_t place);

    /// The figures at the variable's own value.
    [[nodiscard]] static Headline headline(const SweepReport& report);
    /// A row of headers, and one for each value or for evenly spaced ones.
    [[nodiscard]] static QList<QStringList> figures(const SweepReport& report,
                                                    std::size_t mostRows);
    [[nodiscard]] static QString tip(const SweepReport& report, std::size_t place);
    /// How many values are refused, and why the first is. Empty if none is.
    [[nodiscard]] static QString refusals(const SweepReport& report);

private:
    /// "ac = 15".
    [[nodiscard]] static QString setting(const SweepReport& report, Outcome value);
};

} // namespace alea::app
