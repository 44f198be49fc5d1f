#pragma once

#include "app/dice/headline.h"
#include "app/dice/odds/report.h"

#include <QCoreApplication>

namespace alea::app {

class Contests;

/// What the Odds page says of one roll.
class DistributionText {
    Q_DECLARE_TR_FUNCTIONS(DistributionText)

public:
    [[nodiscard]] static Headline headline(const Report& report);
    /// "Mean 7, deviation 2.42".
    [[nodiscard]] static QString spread(const SolvedFormula& odds);
    [[nodiscard]] static QString tip(const Report& report, Outcome outcome);

    /// The columns of a total: its ways where they can be counted, and then its chances.
    [[nodiscard]] static QStringList headers(const Report& report);
    [[nodiscard]] static QStringList row(const Report& report, Outcome outcome);

    /// The name and value of each statistic that is a total or a range of them.
    [[nodiscard]] static QList<QStringList> placeFacts(const SolvedFormula& odds);
    /// A row for each statistic and a column for each answer, below a row of headers.
    [[nodiscard]] static QList<QStringList> statistics(const Report& report);
    /// The chance that the row's formula rolls higher than the column's, below a row of headers.
    [[nodiscard]] static QList<QStringList> contests(const Report& report,
                                                     const Contests& contests);
    /// How two formulas with one target fare against each other; otherwise empty.
    [[nodiscard]] static QString duel(const Report& report, const Contests& contests);

private:
    [[nodiscard]] static Headline::Tile chanceTile(const Report& report, const DiceAnswer& answer);
    [[nodiscard]] static Headline::Tile meanTile(const Report& report, const DiceAnswer& answer);
};

} // namespace alea::app
