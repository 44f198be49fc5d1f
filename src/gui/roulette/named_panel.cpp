#include "gui/roulette/named_panel.h"

#include "engine/roulette/entry_list.h"
#include "gui/common/dialogs.h"
#include "gui/common/live.h"
#include "gui/common/roles.h"
#include "gui/roulette/number_field.h"
#include "ui_named_panel.h"

#include <QClipboard>
#include <QDropEvent>
#include <QHeaderView>
#include <QMenu>
#include <QMimeData>
#include <QScopedValueRollback>

namespace alea::gui {

using app::EntriesModel;
using app::NamedWheels;

NamedPanel::NamedPanel(NamedWheels& wheels, Play play)
    : wheels_(wheels), entries_(wheels), ui_(std::make_unique<Ui::NamedPanel>()) {
    ui_->setupUi(this);
    setAcceptDrops(true);
    ui_->title->hide();
    ui_->title->installEventFilter(this);
    ui_->winner->installEventFilter(this);
    setUpTables();
    connectWheelActions(std::move(play));
    connectEntryActions();
    connect(ui_->view, &SegmentedControl::chosen, this, &NamedPanel::showPage);
    connect(&wheels, &app::Spinner::changed, this, &NamedPanel::refresh);
    whenLanguageChanges(this, [this] { retranslate(); });
    whenLooksChange(ui_->winner, [this] { showWinner(); });
    retranslate();
}

NamedPanel::~NamedPanel() {
    // A field that loses the focus as it goes away would still report its edit.
    ui_->title->disconnect(this);
}

QList<QAction*> NamedPanel::editActions() const {
    return {ui_->undoAction, ui_->redoAction, ui_->pasteAction};
}

void NamedPanel::openList(const QString& path) {
    report(wheels_.openList(path));
}

bool NamedPanel::eventFilter(QObject* watched, QEvent* event) {
    if (watched == ui_->winner && event->type() == QEvent::Resize) {
        showWinner();
    } else if (watched == ui_->title && event->type() == QEvent::KeyPress &&
               static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape) {
        ui_->title->setText(ui_->wheels->currentText());
        setRenaming(false);
    }
    return false;
}

void NamedPanel::showEvent(QShowEvent* /*event*/) {
    enableActions();
}

void NamedPanel::hideEvent(QHideEvent* /*event*/) {
    enableActions();
}

void NamedPanel::dragEnterEvent(QDragEnterEvent* event) {
    if (event->mimeData()->urls().value(0).isLocalFile()) {
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void NamedPanel::dropEvent(QDropEvent* event) {
    event->setDropAction(Qt::CopyAction);
    event->accept();
    openList(event->mimeData()->urls().value(0).toLocalFile());
}

void NamedPanel::setUpTables() {
    styleTable(ui_->entries);
    ui_->entries->setModel(&entries_);
    QHeaderView* header = ui_->entries->horizontalHeader();

    header->setSectionResizeMode(QHeaderView::ResizeToContents);
    header->setSectionResizeMode(EntriesModel::Name, QHeaderView::Stretch);
    header->setMinimumSectionSize(5 * fontMetrics().height());
    editAsNumbers(ui_->entries, EntriesModel::Weight, roulette::kWheelWeights);

    styleTable(ui_->history);
    ui_->history->setModel(&history_);
    ui_->history->horizontalHeader()->setStretchLastSection(true);
}

void NamedPanel::connectWheelActions(Play play) {
    auto* menu = new QMenu(this);
    menu->addActions({ui_->newAction, ui_->copyAction, ui_->openAction, ui_->renameAction});
    menu->addSeparator();
    menu->addActions({ui_->playAction, ui_->deleteAction});
    ui_->wheelMenu->setMenu(menu);

    const auto on = [this](QAction* action, auto handler) {
        connect(action, &QAction::triggered, this, handler);
    };
    on(ui_->newAction, [this] {
        wheels_.addWheel();
        showPage(Text);
        setRenaming(true);
    });
    on(ui_->copyAction, [this] { wheels_.copyWheel(); });
    on(ui_->renameAction, [this] { setRenaming(true); });
    on(ui_->deleteAction, [this] { deleteWheel(); });
    on(ui_->playAction,
       [this, play = std::move(play)] { ui_->problem->check(play(wheels_.wheel().weights())); });
    on(ui_->openAction, [this] {
        const QString filter = tr("Lists (*.txt *.csv *.tsv *.md);;All files (*)");
        for (const QString& path : chooseFilesToOpen(this, tr("Open a list"), filter, false)) {
            openList(path);
        }
    });
    connect(ui_->openList, &QPushButton::clicked, ui_->openAction, &QAction::trigger);
    connect(ui_->wheels, &QComboBox::activated, &wheels_, &NamedWheels::select);
    connect(ui_->title, &QLineEdit::editingFinished, this, [this] {
        if (ui_->title->isVisible() &&
            ui_->problem->check(wheels_.rename(ui_->title->text()), ui_->title)) {
            setRenaming(false);
        }
    });
    connect(ui_->clearHistory, &QPushButton::clicked, this, [this] {
        if (confirm(this, tr("Forget all the winners of this wheel?"), ui_->clearHistory->text())) {
            wheels_.clearHistory();
        }
    });
}

void NamedPanel::connectEntryActions() {
    const auto on = [this](QPushButton* button, auto handler) {
        connect(button, &QPushButton::clicked, this, handler);
    };
    on(ui_->spin, [this] { emit spinRequested(); });
    on(ui_->removeWinner, [this] {
        ui_->problem->check(wheels_.removeWinner());
        emit finished();
    });
    on(ui_->putAllBack, [this] {
        wheels_.putAllBack();
        emit finished();
    });
    on(ui_->addEntry, [this] {
        if (ui_->problem->check(wheels_.addEntry())) {
            ui_->entries->setCurrentIndex(
                entries_.index(entries_.rowCount() - 1, EntriesModel::Name));
            ui_->entries->edit(ui_->entries->currentIndex());
        }
    });
    on(ui_->deleteEntries, [this] { deleteSelectedEntries(); });
    on(ui_->pasteList, [this] { pasteList(); });
    connect(ui_->listText, &QPlainTextEdit::textChanged, this, &NamedPanel::readTypedList);
    connect(&entries_, &EntriesModel::refused, this,
            [this](const Message& reason) { ui_->problem->report(reason); });

    addActions(editActions());
    QUndoStack* undo = &wheels_.undoStack();
    connect(ui_->pasteAction, &QAction::triggered, this, &NamedPanel::pasteList);
    connect(ui_->undoAction, &QAction::triggered, undo, &QUndoStack::undo);
    connect(ui_->redoAction, &QAction::triggered, undo, &QUndoStack::redo);
    connect(undo, &QUndoStack::indexChanged, this, &NamedPanel::enableActions);
    enableActions();
}

void NamedPanel::enableActions() {
    ui_->undoAction->setEnabled(isVisible() && wheels_.undoStack().canUndo());
    ui_->redoAction->setEnabled(isVisible() && wheels_.undoStack().canRedo());
    ui_->pasteAction->setEnabled(isVisible());
}

void NamedPanel::showPage(int page) {
    ui_->view->setCurrent(page);
    ui_->pages->setCurrentIndex(page);
}

void NamedPanel::setRenaming(bool renaming) {
    const bool hadFocus = ui_->title->hasFocus();
    ui_->wheels->setVisible(!renaming);
    ui_->title->setVisible(renaming);
    ui_->problem->withdraw();
    if (renaming) {
        ui_->title->setText(ui_->wheels->currentText());
        ui_->title->selectAll();
        ui_->title->setFocus();
    } else if (hadFocus && ui_->listText->isVisible()) {
        ui_->listText->selectAll();
        ui_->listText->setFocus();
    }
}

void NamedPanel::deleteWheel() {
    if (confirm(this,
                tr("Delete the wheel “%1” with its entries and history?")
                    .arg(ui_->wheels->currentText()),
                tr("Delete"))) {
        wheels_.deleteWheel();
    }
}

void NamedPanel::deleteSelectedEntries() {
    std::vector<int> rows;
    for (const QModelIndex& index : ui_->entries->selectionModel()->selectedRows()) {
        rows.push_back(index.row());
    }
    if (rows.empty()) {
        ui_->problem->report([] { return tr("Select the entries to delete first."); });
    } else {
        ui_->problem->check(wheels_.deleteEntries(rows));
    }
}

void NamedPanel::pasteList() {
    constexpr qsizetype kLongestToMend = 300'000;
    const QString text = QGuiApplication::clipboard()->text();
    if (!report(wheels_.setList(text, false)) && !text.isEmpty() && text.size() <= kLongestToMend) {
        // The refusal names a line, and here it can be mended.
        const QSignalBlocker quiet(ui_->listText);
        ui_->listText->setPlainText(text);
        showPage(Text);
    }
}

void NamedPanel::readTypedList() {
    const QScopedValueRollback reading(readingText_, true);
    report(wheels_.setList(ui_->listText->toPlainText(), true));
}

bool NamedPanel::report(const Result<std::vector<Message>>& notes) {
    notes_ = notes.value_or(std::vector<Message>());
    showNotes();
    return ui_->problem->check(notes);
}

void NamedPanel::retranslate() {
    ui_->retranslateUi(this);
    ui_->view->setLabels({tr("Entries"), tr("As text"), tr("History")});
    refresh();
}

void NamedPanel::refresh() {
    if (std::exchange(entriesInText_, wheels_.entries()) != wheels_.entries() && !readingText_) {
        const QSignalBlocker quiet(ui_->listText);
        ui_->listText->setPlainText(QString::fromStdString(roulette::writeList(entriesInText_)));
        report({});
    }
    const auto& winners = wheels_.history();
    //: The headings of the history: which spin it was, and who won it.
    history_.setTable({{tr("No."), tr("Winner")},
                       static_cast<int>(winners.size()),
                       [winners](int row, int column) {
                           const std::size_t index =
                               winners.size() - 1 - static_cast<std::size_t>(row);
                           return column == 0 ? QString::number(index + 1)
                                              : QString::fromStdString(winners[index]);
                       }});
    ui_->clearHistory->setEnabled(!winners.empty());
    showTitles();
    showWinner();
    showNotes();
}

void NamedPanel::showTitles() {
    ui_->wheels->clear();
    for (const roulette::NamedWheel& wheel : wheels_.all()) {
        ui_->wheels->addItem(QString::fromStdString(wheel.title));
    }
    ui_->wheels->setCurrentIndex(wheels_.currentIndex());
}

void NamedPanel::showWinner() {
    const auto& entries = wheels_.entries();
    const auto winner = wheels_.winner();
    const auto removed = std::ranges::count_if(entries, &roulette::Entry::removed);
    ui_->removeWinner->setEnabled(winner.has_value());
    ui_->putAllBack->setEnabled(removed > 0);
    if (!winner) {
        ui_->winner->setText(wheels_.isSpinning() ? "…" : "?");
        ui_->winnerDetail->setText(tr("%1 of %2 entries are on the wheel.")
                                       .arg(std::ssize(entries) - removed)
                                       .arg(entries.size()));
        ui_->winner->setToolTip({});
        return;
    }
    const QString name = QString::fromStdString(entries[static_cast<std::size_t>(*winner)].name);
    const QString shown =
        ui_->winner->fontMetrics().elidedText(name, Qt::ElideRight, ui_->winner->width());
    const Probability chance = wheels_.wheel().chance(*winner);
    const QString detail =
        tr("Its chance was %1 (%2).").arg(app::percentText(chance), app::fractionText(chance));
    ui_->winner->setText(shown);
    ui_->winner->setToolTip(plainTip(name));
    // A game master's entry can be a whole sentence.
    ui_->winnerDetail->setText(shown == name ? detail : name + '\n' + detail);
}

void NamedPanel::showNotes() {
    QStringList lines;
    for (const Message& note : notes_) {
        lines.append(app::toText(note));
    }
    ui_->notes->setText(lines.join('\n'));
    ui_->notes->setVisible(!lines.isEmpty());
}

} // namespace alea::gui
