#include "gui/sheet/cell_delegate.h"

#include "app/sheet/item_roles.h"
#include "gui/common/controls/number_box.h"
#include "gui/common/look/roles.h"
#include "gui/common/look/shapes.h"
#include "gui/common/look/theme.h"

#include <QAbstractItemView>
#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

namespace alea::gui {
namespace {

QColor inkFor(const QModelIndex& index) {
    if (const QVariant passed = index.data(app::PassedRole); passed.isValid()) {
        return passed.toBool() ? colours().good : colours().bad;
    }
    return index.data(app::MutedRole).toBool() ? colours().mutedText : colours().text;
}

} // namespace

void CellDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option,
                         const QModelIndex& index) const {
    QStyleOptionViewItem cell = option;
    initStyleOption(&cell, index);
    cell.palette.setColor(QPalette::Text, inkFor(index));
    // A tint in place of the full highlight, on which verdicts keep their colours.
    if (cell.state.testFlag(QStyle::State_Selected)) {
        painter->fillRect(cell.rect, mix(colours().surface, colours().accent, 0.18));
    }
    cell.state &= ~(QStyle::State_Selected | QStyle::State_MouseOver);

    if (index.data(app::FieldRole).toBool()) {
        drawPanel(*painter, cell.rect.adjusted(2, 2, -2, -2), colours().surface, colours().border);
    }
    cell.widget->style()->drawControl(QStyle::CE_ItemViewItem, &cell, painter, cell.widget);
}

QWidget* CellDelegate::createEditor(QWidget* parent, const QStyleOptionViewItem& option,
                                    const QModelIndex& index) const {
    const QString title = index.model()->headerData(index.column(), Qt::Horizontal).toString();

    QWidget* editor = nullptr;
    if (index.data(Qt::EditRole).typeId() == QMetaType::Int) {
        auto* box = new NumberBox(parent);
        box->setKeyboardTracking(false);
        box->setAlignment(Qt::AlignCenter);
        box->setLimits(
            {index.data(app::MinimumRole).toInt(), index.data(app::MaximumRole).toInt()});
        connect(box, &NumberBox::complained, this, &CellDelegate::refused);
        box->selectAll();
        editor = box;
    } else {
        editor = QStyledItemDelegate::createEditor(parent, option, index);
    }
    editor->setAccessibleName(title);
    return editor;
}

void CellDelegate::setModelData(QWidget* editor, QAbstractItemModel* model,
                                const QModelIndex& index) const {
    if (auto* box = qobject_cast<NumberBox*>(editor)) {
        box->finishTyping();
    }
    QStyledItemDelegate::setModelData(editor, model, index);
}

void CellDelegate::updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option,
                                        const QModelIndex& /*index*/) const {
    editor->setGeometry(option.rect);
}

bool CellDelegate::helpEvent(QHelpEvent* event, QAbstractItemView* view,
                             const QStyleOptionViewItem& option, const QModelIndex& index) {
    if (event->type() != QEvent::ToolTip) {
        return false;
    }
    QToolTip::showText(event->globalPos(), plainTip(index.data(Qt::ToolTipRole).toString()),
                       view->viewport(), option.rect);
    return true;
}

} // namespace alea::gui
