#pragma once

#include "gui/common/charts/chart.h"

#include <QFrame>

class QLabel;
class QStackedWidget;
class QTableView;
class QToolButton;

namespace alea::gui {

class ChartPlot;

/// A card with a title, a legend and a chart, which a button turns into the table of its data.
/// Give it a new Chart after a change of language or looks. Inside another card, set NoFrame.
class ChartView : public QFrame {
    Q_OBJECT

public:
    explicit ChartView(QWidget* parent = nullptr);

    void setChart(Chart chart);
    [[nodiscard]] const Chart& chart() const { return chart_; }

    /// Puts a control of the owner's into the title row.
    void addTool(QWidget* tool);

    /// Puts a widget in place of the title and the Table button, whose jobs it takes over.
    void setHeader(QWidget* header);
    void addFooter(QWidget* footer);
    /// Leaves only the header and the tools.
    void setFolded(bool folded);

    void showTable(bool shown);
    [[nodiscard]] bool showsTable() const;

    /// The widget that takes the mouse, and where a value is drawn on it.
    [[nodiscard]] QWidget* canvas() const;
    [[nodiscard]] QPoint toPixel(QPointF value) const;

    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override;

signals:
    /// The x of the point nearest to a click.
    void clicked(double x);

private:
    void retranslate();
    void namePlot();
    void fillTable();

    Chart chart_;
    QLabel* title_;
    bool hasHeader_ = false;
    QWidget* tools_;
    QToolButton* resetZoom_;
    QToolButton* tableButton_;
    QStackedWidget* pages_;
    ChartPlot* plot_;
    /// Made when it is first asked for.
    QTableView* table_ = nullptr;
    DataTableModel tableModel_;
};

} // namespace alea::gui
