#include "gui/roulette/named_panel.h"

#include "gui/common/controls/dialogs.h"
#include "gui/common/controls/navigation.h"
#include "gui/roulette/list_preview.h"
#include "gui/roulette/pages/entries_page.h"
#include "gui/roulette/pages/history_page.h"
#include "gui/roulette/pages/teams_page.h"
#include "gui/roulette/pages/text_page.h"
#include "gui/roulette/winner_card.h"
#include "ui_named_panel.h"

#include <QClipboard>

namespace alea::gui {

NamedPanel::NamedPanel(app::NamedWheels& wheels, WheelChooser::Play play)
    : wheels_(wheels), ui_(this) {
    auto* chooser = new WheelChooser(wheels, std::move(play), this);
    auto* card = new WinnerCard(wheels, this);
    auto* entries = new EntriesPage(wheels);
    auto* text = new TextPage(wheels);
    ui_->column->insertWidget(0, chooser);
    ui_->column->insertWidget(1, card, 2);
    ui_->pages->addWidget(entries);
    ui_->pages->addWidget(text);
    ui_->pages->addWidget(new HistoryPage(wheels));
    ui_->pages->addWidget(new TeamsPage(wheels));
    connectActions();

    connect(card, &WinnerCard::spinRequested, this, &NamedPanel::spinRequested);
    connect(card, &WinnerCard::finished, this, &NamedPanel::finished);
    connect(entries, &EntriesPage::pasteRequested, ui_->pasteAction, &QAction::trigger);
    connect(entries, &EntriesPage::openRequested, this, &NamedPanel::chooseList);
    connect(chooser, &WheelChooser::openRequested, this, &NamedPanel::chooseList);
    connect(chooser, &WheelChooser::entriesWanted, this, [this, text] {
        showPage(Text);
        text->startOver();
    });
    connect(ui_->view, &SegmentedControl::chosen, this, &NamedPanel::showPage);
    const auto follow = [this] {
        ui_->problem->withdraw();
        // There it can be mended.
        if (wheels_.current().draft) {
            showPage(Text);
        }
    };
    connect(&wheels, &app::Spinner::changed, this, follow);
    followLanguage(this, &NamedPanel::retranslate);
    placeInTabOrder(ui_->view, card);
    placeInTabOrder(ui_->pages, ui_->view);
    follow();
}

QList<QAction*> NamedPanel::editActions() const {
    return {ui_->undoAction, ui_->redoAction, ui_->pasteAction, ui_->previewAction};
}

void NamedPanel::showEvent(QShowEvent* /*event*/) {
    enableActions();
}

void NamedPanel::hideEvent(QHideEvent* /*event*/) {
    enableActions();
}

bool NamedPanel::showsTeams() const {
    return ui_->view->current() == Teams;
}

void NamedPanel::connectActions() {
    addActions(editActions());
    for (QAction* action : {ui_->pasteAction, ui_->previewAction}) {
        connect(action, &QAction::triggered, this, [this, action] {
            take(app::ListImport::ofPaste(QGuiApplication::clipboard()->text()),
                 action == ui_->previewAction);
        });
    }
    QUndoStack* undo = &wheels_.undoStack();
    connect(ui_->undoAction, &QAction::triggered, undo, &QUndoStack::undo);
    connect(ui_->redoAction, &QAction::triggered, undo, &QUndoStack::redo);
    connect(undo, &QUndoStack::indexChanged, this, &NamedPanel::enableActions);
    enableActions();
}

void NamedPanel::enableActions() {
    ui_->undoAction->setEnabled(isVisible() && wheels_.undoStack().canUndo());
    ui_->redoAction->setEnabled(isVisible() && wheels_.undoStack().canRedo());
    ui_->pasteAction->setEnabled(isVisible());
    ui_->previewAction->setEnabled(isVisible());
}

void NamedPanel::showPage(int page) {
    ui_->view->setCurrent(page);
    ui_->pages->setCurrentIndex(page);
}

void NamedPanel::retranslate() {
    ui_->view->setLabels({tr("Entries"), tr("As text"), tr("History"), tr("Teams")});
}

void NamedPanel::chooseList() {
    const QString filter = tr("Lists (*.txt *.csv *.tsv *.md);;All files (*)");
    for (const QString& path : chooseFilesToOpen(this, tr("Open a list"), filter, false)) {
        openList(path);
    }
}

void NamedPanel::openList(const QString& path) {
    if (auto list = app::ListImport::ofFile(path); ui_->problem->check(list)) {
        take(*std::move(list), false);
    }
}

void NamedPanel::take(app::ListImport list, bool wantsPreview) {
    if (!ui_->problem->check(list.table())) {
        return;
    }
    if (wantsPreview || !list.isPlain()) {
        (new ListPreview(std::move(list), wheels_, this))->open();
    } else if (ui_->problem->check(wheels_.addWheel(list.title(), list.list()->entries))) {
        emit finished();
    }
}

} // namespace alea::gui
