#pragma once

#include "app/sheet/pages/page_model.h"

#include <QTableView>

namespace alea::gui {

class EntryDelegate;

/// A page of the sheet in as many columns as fit. Up and Down follow the order of reading.
class PageView : public QTableView {
    Q_OBJECT

public:
    explicit PageView(QWidget* parent = nullptr);

    void attach(app::PageModel& model);

    [[nodiscard]] std::optional<app::Entry> currentEntry() const;
    /// Nothing, or an entry that is not listed, clears the selection. It does not emit chosen().
    void setCurrentEntry(std::optional<app::Entry> entry);
    /// Opens the field of the current entry's value, if it has one.
    void editValue();
    /// The height at which no line is out of sight.
    [[nodiscard]] int wholeHeight() const;

    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override { return sizeHint(); }

signals:
    /// The player moved to an entry.
    void chosen(alea::app::Entry entry);
    /// Enter or a double click on an entry.
    void opened(alea::app::Entry entry);
    void ticked(alea::app::Entry entry);
    /// Text that was not meant for a value.
    void typed(const QString& text);
    void removalRequested();

protected:
    QModelIndex moveCursor(CursorAction action, Qt::KeyboardModifiers modifiers) override;
    void selectionChanged(const QItemSelection& selected,
                          const QItemSelection& deselected) override;
    void closeEditor(QWidget* editor, QAbstractItemDelegate::EndEditHint hint) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void measureRoom();
    /// The entry so many steps on in the order of reading, or the one at that end.
    [[nodiscard]] QModelIndex stepsOn(int steps) const;
    [[nodiscard]] QModelIndex nearestIn(int column) const;
    void editNextValue();

    app::PageModel* model_ = nullptr;
    EntryDelegate* delegate_ = nullptr;
    bool isFollowing_ = false;
    bool wasRefused_ = false;
};

} // namespace alea::gui
