#include "gui/dice/results/results_panel.h"

#include "gui/common/look/roles.h"
#include "ui_results_panel.h"

namespace alea::gui {

ResultsPanel::ResultsPanel(QWidget* parent) : QWidget(parent), ui_(this) {
    connect(ui_->closeLesson, &QToolButton::clicked, this, &ResultsPanel::lessonClosed);
    setLesson({});
}

void ResultsPanel::setFigures(const QList<Figure>& figures) {
    for (qsizetype place = 0; ResultCard * card : cards()) {
        // A hidden card lets go of its figure, whose memory may be needed.
        const bool isShown = place == 0 || place < figures.size();
        if (isShown || !card->isHidden()) {
            card->setFigure(figures.value(place));
        }
        card->setVisible(isShown);
        ++place;
    }
    const bool sharesHeight = figures.size() > 1 && !figures.at(1).folded;
    const bool hasTwoTables = figures.size() > 2 && figures.at(1).chart.series.isEmpty();
    ui_->lowerRow->setStretch(1, hasTwoTables ? 3 : 2);
    // Several tiles take height from the first chart, which gets it back.
    const bool compares = figures.value(0).headline.tiles.size() > 1;
    ui_->column->setStretch(1, compares ? 5 : 4);
    ui_->column->setStretch(2, sharesHeight ? 3 : 0);
}

void ResultsPanel::setLesson(const QString& lesson) {
    ui_->lesson->setText(lesson);
    ui_->lessonCard->setVisible(!lesson.isEmpty());
}

void ResultsPanel::setStale(bool stale) {
    for (ResultCard* card : cards()) {
        setDimmed(card, stale);
    }
}

void ResultsPanel::showButtons(bool shown) {
    ui_->closeLesson->setVisible(shown);
    for (ResultCard* card : cards()) {
        card->showButtons(shown);
    }
}

void ResultsPanel::showCharts() {
    for (ResultCard* card : cards()) {
        card->chooseTable(false);
    }
}

QList<ResultCard*> ResultsPanel::cards() const {
    return {ui_->firstCard, ui_->secondCard, ui_->thirdCard};
}

} // namespace alea::gui
