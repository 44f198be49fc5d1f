#include "gui/dice/statistics_panel.h"

#include "app/common/text.h"
#include "app/dice/contests.h"
#include "app/dice/dice_controller.h"
#include "app/dice/dice_text.h"
#include "ui_statistics_panel.h"

namespace alea::gui {
namespace {

DataTable tableOf(const QStringList& headers, const QList<QStringList>& rows) {
    return {headers, static_cast<int>(rows.size()),
            [rows](int row, int column) { return rows.at(row).at(column); }};
}

void fitHeight(QTableView* view) {
    view->setFixedHeight(view->horizontalHeader()->sizeHint().height() + 2 * view->frameWidth() +
                         view->model()->rowCount() * view->verticalHeader()->defaultSectionSize());
}

} // namespace

StatisticsPanel::StatisticsPanel(QWidget* parent) : QWidget(parent), ui_(this) {
    ui_->statistics->setModel(&statisticsModel_);
    ui_->contests->setModel(&contestsModel_);
    for (QTableView* view : {ui_->statistics, ui_->contests}) {
        styleTable(view);
        view->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
        view->horizontalHeader()->setTextElideMode(Qt::ElideRight);
    }
    hide();
}

void StatisticsPanel::attach(const app::DiceController& dice, const app::Contests& contests) {
    dice_ = &dice;
    contests_ = &contests;
    connect(dice_, &app::DiceController::reportChanged, this, &StatisticsPanel::refresh);
    connect(contests_, &app::Contests::changed, this, &StatisticsPanel::refresh);
    whenLooksChange(ui_->contests,
                    [this] { QTimer::singleShot(0, this, &StatisticsPanel::refresh); });
    followLanguage(this, &StatisticsPanel::refresh);
}

void StatisticsPanel::showTables(bool statistics, bool contests) {
    ui_->statistics->setVisible(statistics);
    ui_->contests->setVisible(contests);
    if (isHidden() == (statistics || contests)) {
        setVisible(statistics || contests);
        refresh();
    }
}

void StatisticsPanel::resizeEvent(QResizeEvent* /*event*/) {
    constexpr int kLinesForBoth = 90;
    const bool isWide = width() >= kLinesForBoth * fontMetrics().height();
    ui_->row->setDirection(isWide ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
}

void StatisticsPanel::refresh() {
    if (!isHidden() && dice_->report()) {
        statisticsModel_.setTable(statisticsTable());
        contestsModel_.setTable(contestsTable());
        fitHeight(ui_->statistics);
        fitHeight(ui_->contests);
    }
}

DataTable StatisticsPanel::statisticsTable() const {
    using app::DiceText;
    QList<QStringList> rows;
    for (const app::DiceAnswer& answer : dice_->report()->answers) {
        const app::SolvedFormula& odds = *answer.odds;
        const Statistics& statistics = odds.statistics;
        const QString mode = app::countText(statistics.mode);
        rows.append(
            {DiceText::shortName(answer), app::decimalText(statistics.mean),
             app::decimalText(odds.deviation), app::countText(statistics.median),
             //: The likeliest total, and how many others are just as likely.
             statistics.modeCount == 1
                 ? mode
                 : tr("%1 (+%2 tied)")
                       .arg(mode, app::countText(static_cast<int>(statistics.modeCount) - 1)),
             DiceText::range(odds.middleHalf), DiceText::range(odds.middleNinety),
             DiceText::range({odds.distribution.min(), odds.distribution.max()})});
    }
    return tableOf({tr("Formula"), tr("Mean"), tr("Deviation"), tr("Median"), tr("Mode"),
                    tr("Middle 50%"), tr("Middle 90%"), tr("Range")},
                   rows);
}

DataTable StatisticsPanel::contestsTable() const {
    const auto& answers = dice_->report()->answers;
    QStringList headers{tr("Formula")};
    QList<QStringList> rows;
    for (const app::DiceAnswer& first : answers) {
        //: Heads the column of the chances to roll higher than the formula %1.
        headers.append(tr("beats %1").arg(app::DiceText::shortName(first)));
        QStringList& cells = rows.emplace_back(app::DiceText::shortName(first));
        for (const app::DiceAnswer& second : answers) {
            if (&first == &second) {
                cells.append("–");
            } else if (const auto duel = contests_->between(first, second)) {
                cells.append(tr("%1 (tie %2)")
                                 .arg(app::percentText(duel->win), app::percentText(duel->tie)));
            } else {
                cells.append("…");
            }
        }
    }
    return tableOf(headers, rows);
}

} // namespace alea::gui
