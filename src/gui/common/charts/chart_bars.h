#pragma once

#include "gui/common/charts/chart.h"

class QBarSeries;
class QChart;
class QValueAxis;

namespace alea::gui {

/// In pixels, about 60 at the usual size of text.
[[nodiscard]] double widestBar(const QFont& font);

/// A chart's bars as one QBarSeries, for as long as they are few. Series with the same shift are
/// one set, in the colour of the last of them; the bars that only an earlier one has are selected.
class ChartBars {
public:
    explicit ChartBars(QChart& chart);

    /// Whether show() would write a value above each bar.
    [[nodiscard]] static bool carryValues(const Chart& content, Interval x, Interval y,
                                          double pixels, const QFont& font);

    /// Draws nothing and gives false if there are too many.
    bool show(const Chart& content, Interval x, Interval y, double pixels, const QFont& font);

    /// The bars, in the chart's values, of the layers between a set's first and last.
    [[nodiscard]] const QList<std::pair<QRectF, QColor>>& patches() const { return patches_; }

private:
    QList<std::pair<QRectF, QColor>> patches_;
    QChart& chart_;
    QBarSeries* series_;
    QValueAxis* slots_;
    QValueAxis* heights_;
};

} // namespace alea::gui
