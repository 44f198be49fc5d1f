#include "gui/sheet/log/log_view.h"

#include "ui_log_view.h"

#include <QClipboard>
#include <QHeaderView>

namespace alea::gui {

using app::LogModel;

LogView::LogView(QWidget* parent) : QWidget(parent), ui_(this) {
    SheetTable* const table = ui_->logEntries;
    table->setModel(&model_);
    table->horizontalHeader()->hide();
    // A modifier and a payment stand at the end of their cells.
    table->setTextElideMode(Qt::ElideMiddle);
    table->setWordWrap(false);
    table->setAlternatingRowColors(false);
    connect(ui_->copy, &QToolButton::clicked, this,
            [this] { QGuiApplication::clipboard()->setText(model_.wholeText()); });
    connect(ui_->takeBack, &QToolButton::clicked, this, [this, table] {
        const QModelIndexList selected = table->selectionModel()->selectedRows();
        play_->takeBack(model_.placeAt(selected.isEmpty() ? 0 : selected.front().row()));
        emit takenBack();
    });
    connect(&model_, &LogModel::modelReset, this, &LogView::fitColumns);
    connect(&model_, &LogModel::dataChanged, this, &LogView::fitColumns);
    followLanguage(this, &LogView::retranslate);
}

void LogView::attach(app::PlayController& play) {
    play_ = &play;
}

void LogView::showHeroes(const std::vector<app::HeroId>& ids) {
    model_.setHeroes(play_->library(), ids);
    ui_->logEntries->setColumnHidden(LogModel::Who, ids.size() == 1);
    for (QToolButton* button : {ui_->copy, ui_->takeBack}) {
        button->setEnabled(model_.rowCount() > 0);
    }
}

void LogView::addTool(QWidget* tool) {
    ui_->top->addWidget(tool);
    setTabOrder(ui_->copy, tool);
}

void LogView::setFolded(bool folded) {
    ui_->logEntries->setHidden(folded);
    setSizePolicy(QSizePolicy::Preferred, folded ? QSizePolicy::Fixed : QSizePolicy::Expanding);
}

void LogView::retranslate() {
    ui_->logEntries->setEmptyText(tr("Checks, damage and rests will appear here."));
    fitColumns();
}

void LogView::fitColumns() {
    // The latest results take what they need, and leave the rest to the names.
    constexpr int kRowsMeasured = 12;
    constexpr qsizetype kLongestResult = 20;
    QString widest;
    for (int row = 0; row < std::min(kRowsMeasured, model_.rowCount()); ++row) {
        const QString result =
            model_.index(row, LogModel::Outcome).data().toString().left(kLongestResult);
        if (fontMetrics().horizontalAdvance(result) > fontMetrics().horizontalAdvance(widest)) {
            widest = result;
        }
    }
    ui_->logEntries->setWidths({{LogModel::Time, {"00:00"}},
                                {LogModel::Who, {"", 0.18}},
                                {LogModel::Dice, {"20 20 2"}},
                                {LogModel::Outcome, {widest, 0.2}}});
}

} // namespace alea::gui
