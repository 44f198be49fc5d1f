#pragma once

#include "gui/common/charts/chart_view.h"
#include "gui/dice/results/figure.h"

#include <QMenu>

class QPushButton;

namespace alea::gui {

class HeadlineView;

/// A chart under its headline, with a menu of the ways to view it.
class ResultCard : public ChartView {
    Q_OBJECT

public:
    explicit ResultCard(QWidget* parent = nullptr);

    void setFigure(Figure figure);
    [[nodiscard]] const Figure& figure() const { return figure_; }
    /// For a slide or the stage, on which nothing is to be clicked.
    void showButtons(bool shown);
    /// Whether the chart is turned into its table.
    void chooseTable(bool chosen);

private:
    void arrange();
    void fillMenu();
    void retranslateCard();

    Figure figure_;
    HeadlineView* headline_;
    QLabel* footnote_;
    QPushButton* viewButton_;
    QToolButton* foldButton_;
    QMenu menu_;
    bool tableChosen_ = false;
    bool hasButtons_ = true;
};

} // namespace alea::gui
