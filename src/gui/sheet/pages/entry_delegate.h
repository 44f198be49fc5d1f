#pragma once

#include "app/sheet/pages/page_model.h"

#include <QStyledItemDelegate>

namespace alea::gui {

/// Draws a line of the sheet, and edits its value in place.
class EntryDelegate : public QStyledItemDelegate {
    Q_OBJECT

public:
    /// Where the parts of a line go. One that the entry lacks is empty.
    struct Parts {
        QRect tick;
        QRect name;
        QRect check;
        QRect value;
        QRect bar;
        QRect chance;
    };

    EntryDelegate(const app::PageModel& model, QObject* parent);

    /// The least width of a column, and the width from which it shows the attributes of checks.
    [[nodiscard]] static int narrowWidth(const QFontMetrics& metrics);
    [[nodiscard]] static int wideWidth(const QFontMetrics& metrics);
    [[nodiscard]] Parts partsOf(app::Entry entry, QRect cell, const QFontMetrics& metrics) const;

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override;
    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem& option,
                          const QModelIndex& index) const override;
    void setEditorData(QWidget* editor, const QModelIndex& index) const override;
    void updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option,
                              const QModelIndex& index) const override;
    bool helpEvent(QHelpEvent* event, QAbstractItemView* view, const QStyleOptionViewItem& option,
                   const QModelIndex& index) override;

private:
    void paintEntry(QPainter& painter, const QStyleOptionViewItem& option, app::Entry entry,
                    bool takesValue) const;

    const app::PageModel& model_;
};

} // namespace alea::gui
