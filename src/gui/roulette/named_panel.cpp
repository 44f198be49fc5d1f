#include "gui/roulette/named_panel.h"

#include "engine/roulette/entry_list.h"
#include "gui/common/controls/dialogs.h"
#include "gui/common/look/roles.h"
#include "gui/common/look/theme.h"
#include "gui/roulette/number_delegate.h"
#include "gui/roulette/winner_card.h"
#include "ui_named_panel.h"

#include <QClipboard>
#include <QDropEvent>
#include <QHeaderView>
#include <QMimeData>
#include <QScopedValueRollback>

namespace alea::gui {

using app::EntriesModel;
using app::NamedWheels;

NamedPanel::NamedPanel(NamedWheels& wheels, WheelChooser::Play play)
    : wheels_(wheels), entries_(wheels), ui_(this) {
    // Made before the form, to come first in the tab order.
    auto* chooser = new WheelChooser(wheels, std::move(play), this);
    auto* card = new WinnerCard(wheels, this);
    ui_->column->insertWidget(0, chooser);
    ui_->column->insertWidget(1, card);
    setAcceptDrops(true);
    setUpTables();
    connectControls();
    connect(card, &WinnerCard::spinRequested, this, &NamedPanel::spinRequested);
    connect(card, &WinnerCard::finished, this, &NamedPanel::finished);
    connect(chooser, &WheelChooser::openRequested, this, &NamedPanel::chooseList);
    connect(chooser, &WheelChooser::entriesWanted, this, [this] {
        showPage(Text);
        ui_->listText->selectAll();
        ui_->listText->setFocus();
    });
    connect(&wheels, &app::Spinner::changed, this, &NamedPanel::refresh);
    followLanguage(this, &NamedPanel::retranslate);
}

QList<QAction*> NamedPanel::editActions() const {
    return {ui_->undoAction, ui_->redoAction, ui_->pasteAction};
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
    report(wheels_.openList(event->mimeData()->urls().value(0).toLocalFile()));
}

void NamedPanel::setUpTables() {
    styleTable(ui_->entries);
    ui_->entries->setModel(&entries_);
    QHeaderView* header = ui_->entries->horizontalHeader();

    header->setSectionResizeMode(QHeaderView::Fixed);
    header->setSectionResizeMode(EntriesModel::Name, QHeaderView::Stretch);
    whenLooksChange(ui_->entries, [this] { fitColumns(); });
    editAsNumbers(ui_->entries, EntriesModel::Weight, roulette::kWheelWeights);

    styleTable(ui_->history);
    ui_->history->setModel(&history_);
    ui_->history->horizontalHeader()->setStretchLastSection(true);
}

void NamedPanel::connectControls() {
    const auto on = [this](QPushButton* button, auto handler) {
        connect(button, &QPushButton::clicked, this, handler);
    };
    on(ui_->addEntry, [this] {
        if (ui_->problem->check(wheels_.addEntry())) {
            ui_->entries->setCurrentIndex(
                entries_.index(entries_.rowCount() - 1, EntriesModel::Name));
            ui_->entries->edit(ui_->entries->currentIndex());
        }
    });
    on(ui_->deleteEntries, [this] { deleteSelectedEntries(); });
    on(ui_->openList, [this] { chooseList(); });
    on(ui_->clearHistory, [this] {
        if (confirm(this, tr("Forget all the winners of this wheel?"), ui_->clearHistory->text())) {
            wheels_.clearHistory();
        }
    });
    connect(ui_->view, &SegmentedControl::chosen, this, &NamedPanel::showPage);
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
    showDraftProblem();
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

void NamedPanel::chooseList() {
    const QString filter = tr("Lists (*.txt *.csv *.tsv *.md);;All files (*)");
    for (const QString& path : chooseFilesToOpen(this, tr("Open a list"), filter, false)) {
        report(wheels_.openList(path));
    }
}

void NamedPanel::pasteList() {
    constexpr qsizetype kLongestToMend = 300'000;
    const QString text = QGuiApplication::clipboard()->text();
    if (!report(wheels_.setList(text, false)) && !text.isEmpty() && text.size() <= kLongestToMend) {
        // The refusal names a line, and here it can be mended.
        const QSignalBlocker quiet(ui_->listText);
        ui_->listText->setPlainText(text);
        drafts_[title()] = text;
        showPage(Text);
    }
}

void NamedPanel::readTypedList() {
    const QScopedValueRollback reading(readingText_, true);
    const QString text = ui_->listText->toPlainText();
    if (report(wheels_.setList(text, true))) {
        drafts_.erase(title());
    } else {
        drafts_[title()] = text;
    }
}

const std::string& NamedPanel::title() const {
    return wheels_.all()[static_cast<std::size_t>(wheels_.currentIndex())].title;
}

void NamedPanel::showText() {
    const bool otherWheel = std::exchange(titleInText_, title()) != title();
    const bool otherEntries = std::exchange(entriesInText_, wheels_.entries()) != wheels_.entries();
    if (readingText_ || (!otherWheel && !otherEntries)) {
        return;
    }
    if (!otherWheel) {
        drafts_.erase(title());
    }
    const auto draft = drafts_.find(title());
    const QSignalBlocker quiet(ui_->listText);
    ui_->listText->setPlainText(draft == drafts_.end()
                                    ? QString::fromStdString(roulette::writeList(entriesInText_))
                                    : draft->second);
    report({});
    showDraftProblem();
}

void NamedPanel::showDraftProblem() {
    const auto draft = drafts_.find(title());
    if (draft == drafts_.end()) {
        return;
    }
    if (ui_->pages->currentIndex() == Text) {
        ui_->problem->check(roulette::readList(draft->second.toStdString()));
    } else {
        ui_->problem->withdraw();
    }
}

bool NamedPanel::report(const Result<std::vector<Message>>& notes) {
    notes_ = notes.value_or(std::vector<Message>());
    showNotes();
    return ui_->problem->check(notes);
}

void NamedPanel::retranslate() {
    ui_->view->setLabels({tr("Entries"), tr("As text"), tr("History")});
    refresh();
}

void NamedPanel::refresh() {
    showText();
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
    fitColumns();
    showNotes();
}

void NamedPanel::fitColumns() {
    const std::vector<int>& weights = wheels_.wheel().weights();
    const auto heaviest = static_cast<int>(std::ranges::max_element(weights) - weights.begin());
    QHeaderView* header = ui_->entries->horizontalHeader();
    for (const int column : {EntriesModel::Weight, EntriesModel::Chance}) {
        const QString longest = entries_.index(heaviest, column).data().toString();
        header->resizeSection(column,
                              std::max(ui_->entries->fontMetrics().horizontalAdvance(longest),
                                       header->sectionSizeHint(column)) +
                                  3 * kGap);
    }
}

void NamedPanel::showNotes() {
    QStringList lines;
    for (const Message& note : notes_) {
        lines.append(app::toText(note));
    }
    setTextOrHide(ui_->notes, lines.join('\n'));
}

} // namespace alea::gui
