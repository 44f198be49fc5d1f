#pragma once

#include "gui/common/charts/chart.h"

class QBarSeries;
class QChart;
class QValueAxis;

namespace alea::gui {

/// A chart's bars as one QBarSeries, for as long as they are few. Series with the same shift are
/// one set, in the colour of the last of them; the bars that only an earlier one has are selected.
class ChartBars {
public:
    explicit ChartBars(QChart& chart);

    /// Draws nothing and gives false if there are too many.
    bool show(const Chart& content, Interval x, Interval y, double pixels, const QFont& font);

private:
    QChart& chart_;
    QBarSeries* series_;
    QValueAxis* slots_;
    QValueAxis* heights_;
};

} // namespace alea::gui
