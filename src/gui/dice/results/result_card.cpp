#include "gui/dice/results/result_card.h"

#include "gui/common/look/roles.h"
#include "gui/common/look/when_changed.h"
#include "gui/dice/results/headline_view.h"

#include <QLabel>
#include <QPushButton>
#include <QToolButton>

namespace alea::gui {

ResultCard::ResultCard(QWidget* parent)
    : ChartView(parent), headline_(new HeadlineView), footnote_(new QLabel),
      viewButton_(new QPushButton), foldButton_(new QToolButton) {
    footnote_->setWordWrap(true);
    setRole(footnote_, Role::Muted);
    viewButton_->setObjectName("viewButton");
    viewButton_->setMenu(&menu_);
    foldButton_->setObjectName("foldButton");
    setHeader(headline_);
    addTool(foldButton_);
    addTool(viewButton_);
    addFooter(footnote_);
    connect(&menu_, &QMenu::aboutToShow, this, &ResultCard::fillMenu);
    // Each calls a copy, since it brings a new figure.
    connect(foldButton_, &QToolButton::clicked, this, [this] { std::function(figure_.fold)(); });
    connect(this, &ChartView::clicked, this, [this](double x) {
        if (const auto pick = figure_.pick) {
            pick(x);
        }
    });
    followLanguage(this, &ResultCard::retranslateCard);
}

void ResultCard::setFigure(Figure figure) {
    figure_ = std::move(figure);
    headline_->setHeadline(figure_.headline);
    setChart(figure_.chart);
    arrange();
}

void ResultCard::showButtons(bool shown) {
    hasButtons_ = shown;
    arrange();
}

void ResultCard::chooseTable(bool chosen) {
    tableChosen_ = chosen;
    arrange();
}

void ResultCard::arrange() {
    const bool hasTable = !figure_.chart.table.headers.isEmpty();
    setFolded(figure_.folded);
    showTable(hasTable && (tableChosen_ || figure_.chart.series.isEmpty()));
    setTextOrHide(footnote_, figure_.folded ? QString() : figure_.footnote);
    viewButton_->setVisible(hasButtons_ && (!figure_.choices.isEmpty() ||
                                            (hasTable && !figure_.chart.series.isEmpty())));
    foldButton_->setVisible(hasButtons_ && figure_.fold);
    foldButton_->setArrowType(figure_.folded ? Qt::UpArrow : Qt::DownArrow);
    foldButton_->setToolTip(figure_.folded ? tr("Show this chart") : tr("Fold this chart away"));
    foldButton_->setAccessibleName(foldButton_->toolTip());
}

void ResultCard::fillMenu() {
    QList<ViewChoice> choices = figure_.choices;
    if (!figure_.chart.series.isEmpty() && !figure_.folded) {
        choices.prepend({});
        choices.prepend({tr("As a table"), tableChosen_, [this] { chooseTable(!tableChosen_); }});
    }
    menu_.clear();
    for (const ViewChoice& choice : std::as_const(choices)) {
        if (choice.text.isEmpty()) {
            menu_.addSeparator();
        } else {
            QAction* action = menu_.addAction(choice.text, this, choice.choose);
            action->setCheckable(true);
            action->setChecked(choice.checked);
        }
    }
}

void ResultCard::retranslateCard() {
    //: A button with the choices of how to draw a chart.
    viewButton_->setText(tr("View"));
    arrange();
}

} // namespace alea::gui
