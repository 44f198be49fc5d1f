#include "gui/sheet/pages/page_view.h"

#include "gui/common/controls/data_table.h"
#include "gui/common/look/theme.h"
#include "gui/common/look/when_changed.h"
#include "gui/sheet/pages/entry_delegate.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QPainter>
#include <QScopedValueRollback>
#include <QScrollBar>

#include <algorithm>
#include <ranges>

namespace alea::gui {

PageView::PageView(QWidget* parent) : QTableView(parent) {
    styleTable(this);
    setAlternatingRowColors(false);
    setFrameShape(NoFrame);
    setSelectionMode(SingleSelection);
    setSelectionBehavior(SelectItems);
    setEditTriggers(EditKeyPressed);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    viewport()->setAttribute(Qt::WA_Hover);
    horizontalHeader()->hide();
    horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    verticalHeader()->setMinimumSectionSize(1);
}

void PageView::attach(app::PageModel& model) {
    model_ = &model;
    delegate_ = new EntryDelegate(model, this);
    setItemDelegate(delegate_);
    setModel(&model);
    connect(&model, &app::PageModel::refused, this, [this] { wasRefused_ = true; });
    whenLooksChange(this, [this] {
        QMetaObject::invokeMethod(this, &PageView::measureRoom, Qt::QueuedConnection);
    });
    measureRoom();
}

std::optional<app::Entry> PageView::currentEntry() const {
    const QModelIndexList selected = selectedIndexes();
    return selected.isEmpty() ? std::nullopt : model_->entryAt(selected.front());
}

void PageView::setCurrentEntry(std::optional<app::Entry> entry) {
    const QModelIndex cell = entry ? model_->indexOf(*entry) : QModelIndex();
    if (cell != currentIndex() || cell.isValid() != selectionModel()->hasSelection()) {
        const QScopedValueRollback following(isFollowing_, true);
        selectionModel()->setCurrentIndex(cell, QItemSelectionModel::ClearAndSelect);
        if (isVisible()) {
            scrollTo(cell);
        }
    }
}

void PageView::editValue() {
    if (currentEntry() && currentIndex().flags().testFlag(Qt::ItemIsEditable) &&
        state() != EditingState) {
        edit(currentIndex());
    }
}

int PageView::wholeHeight() const {
    return model_->rowCount() * verticalHeader()->defaultSectionSize();
}

QSize PageView::sizeHint() const {
    return {EntryDelegate::narrowWidth(fontMetrics()), 3 * fontMetrics().height()};
}

QModelIndex PageView::moveCursor(CursorAction action, Qt::KeyboardModifiers /*modifiers*/) {
    const int page = viewport()->height() / verticalHeader()->defaultSectionSize();
    switch (action) {
    case MoveUp:
    case MovePrevious:
        return stepsOn(-1);
    case MoveDown:
    case MoveNext:
        return stepsOn(1);
    case MovePageUp:
    case MovePageDown:
        return stepsOn(action == MovePageUp ? -page : page);
    case MoveHome:
    case MoveEnd:
        return stepsOn(action == MoveHome ? -INT_MAX : INT_MAX);
    default:
        return nearestIn(currentIndex().column() + (action == MoveLeft ? -1 : 1));
    }
}

void PageView::selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) {
    QTableView::selectionChanged(selected, deselected);
    if (const std::optional<app::Entry> entry = currentEntry(); entry && !isFollowing_) {
        emit chosen(*entry);
    }
}

void PageView::closeEditor(QWidget* editor, QAbstractItemDelegate::EndEditHint hint) {
    QTableView::closeEditor(editor, QAbstractItemDelegate::NoHint);
    const bool goesOn = hint == QAbstractItemDelegate::SubmitModelCache ||
                        hint == QAbstractItemDelegate::EditNextItem;
    if (std::exchange(wasRefused_, false)) {
        if (goesOn) {
            editValue();
        }
    } else if (goesOn && model_->isEditing()) {
        editNextValue();
    }
}

void PageView::keyPressEvent(QKeyEvent* event) {
    const std::optional<app::Entry> entry = currentEntry();
    const QString text = event->modifiers().testFlag(Qt::ControlModifier) ? "" : event->text();
    const bool isEnter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (state() == EditingState) {
        // A field passes Enter on.
        event->accept();
    } else if (entry && isEnter) {
        emit opened(*entry);
    } else if (entry && text == " " && app::entryText(model_->hero(), *entry).inUse) {
        emit ticked(*entry);
    } else if (event->key() == Qt::Key_Delete) {
        emit removalRequested();
    } else if (text.isEmpty() || !text.front().isPrint()) {
        QTableView::keyPressEvent(event);
    } else if (entry && model_->isEditing() &&
               currentIndex().flags().testFlag(Qt::ItemIsEditable) &&
               (!text.front().isLetter() || entry->kind == app::Entry::Kind::Fact)) {
        editValue();
        QCoreApplication::sendEvent(focusWidget(), event);
    } else {
        emit typed(text);
    }
}

void PageView::mousePressEvent(QMouseEvent* event) {
    QTableView::mousePressEvent(event);
    const QModelIndex cell = indexAt(event->pos());
    const std::optional<app::Entry> entry = model_->entryAt(cell);
    if (!entry || event->button() != Qt::LeftButton) {
        return;
    }
    const auto parts = delegate_->partsOf(*entry, visualRect(cell), fontMetrics());
    if (parts.tick.contains(event->pos())) {
        emit ticked(*entry);
    } else if (parts.value.contains(event->pos())) {
        editValue();
    }
}

void PageView::mouseDoubleClickEvent(QMouseEvent* event) {
    const QModelIndex cell = indexAt(event->pos());
    const std::optional<app::Entry> entry = model_->entryAt(cell);
    if (entry && entry == currentEntry() &&
        delegate_->partsOf(*entry, visualRect(cell), fontMetrics()).name.contains(event->pos())) {
        emit opened(*entry);
    } else {
        mousePressEvent(event);
    }
}

void PageView::resizeEvent(QResizeEvent* event) {
    QTableView::resizeEvent(event);
    measureRoom();
}

void PageView::showEvent(QShowEvent* event) {
    QTableView::showEvent(event);
    // Only after the layout does the view know how many lines it has room for.
    QMetaObject::invokeMethod(this, [this] { scrollTo(currentIndex()); }, Qt::QueuedConnection);
}

void PageView::paintEvent(QPaintEvent* event) {
    QTableView::paintEvent(event);
    if (model_->rowCount() == 0) {
        QPainter painter(viewport());
        painter.setPen(colours().mutedText);
        painter.drawText(viewport()->rect(), Qt::AlignCenter | Qt::TextWordWrap,
                         model_->isSearching() ? tr("Nothing on the sheet fits. Ctrl+T adds it.")
                                               : tr("Nothing here yet."));
    }
}

void PageView::measureRoom() {
    // A tall window sets the lines wider apart. The window's height stays as pages change.
    const bool isTall = window()->height() > 50 * fontMetrics().height();
    const int line = fontMetrics().height() + (isTall ? kGap + kGap / 2 : kGap - 2);
    verticalHeader()->setDefaultSectionSize(line);
    // As if the scroll bar were there, or its coming could change the columns that brought it.
    const int room = width() - verticalScrollBar()->sizeHint().width();
    const int wide = room / EntryDelegate::wideWidth(fontMetrics());
    const int narrow = std::min(2, room / EntryDelegate::narrowWidth(fontMetrics()));
    model_->setRoom(std::max({1, wide, narrow}), height() / line);
}

QModelIndex PageView::stepsOn(int steps) const {
    const std::vector<app::Entry> entries = model_->entries();
    if (entries.empty()) {
        return {};
    }
    const auto found = std::ranges::find(entries, currentEntry());
    const std::ptrdiff_t place = found == entries.end() ? 0 : found - entries.begin() + steps;
    return model_->indexOf(entries[static_cast<std::size_t>(
        std::clamp<std::ptrdiff_t>(place, 0, std::ssize(entries) - 1))]);
}

QModelIndex PageView::nearestIn(int column) const {
    // The line below is for a title in the same row.
    for (int row = currentIndex().row() + 1; row >= 0; --row) {
        for (const int each : {row - 1, row}) {
            if (const QModelIndex cell = model_->index(each, column); model_->entryAt(cell)) {
                return cell;
            }
        }
    }
    return currentIndex();
}

void PageView::editNextValue() {
    const std::vector<app::Entry> entries = model_->entries();
    const auto rest =
        std::ranges::subrange(std::ranges::find(entries, currentEntry()), entries.end());
    for (const app::Entry next : rest | std::views::drop(1)) {
        if (const QModelIndex cell = model_->indexOf(next);
            cell.flags().testFlag(Qt::ItemIsEditable)) {
            setCurrentIndex(cell);
            editValue();
            return;
        }
    }
}

} // namespace alea::gui
