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
    table->setAlternatingRowColors(false);
    connect(ui_->copy, &QToolButton::clicked, this,
            [this] { QGuiApplication::clipboard()->setText(model_.wholeText()); });
    connect(ui_->takeBack, &QToolButton::clicked, this, [this, table] {
        const QModelIndexList selected = table->selectionModel()->selectedRows();
        play_->takeBack(model_.placeAt(selected.isEmpty() ? 0 : selected.front().row()));
        emit takenBack();
    });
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
    ui_->logEntries->setWidths({{LogModel::Time, {"00:00"}},
                                {LogModel::Who, {"", 0.18}},
                                {LogModel::Dice, {"20 20 2"}},
                                {LogModel::Outcome, {"", 0.33}}});
}

} // namespace alea::gui
