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

#include <cmath>
#include <numbers>

namespace alea::gui {
namespace {

void drawStar(QPainter& painter, const QRectF& cell, bool filled) {
    constexpr int kCorners = 10;
    QPolygonF star;
    for (int corner = 0; corner < kCorners; ++corner) {
        const double radius = cell.height() * (corner % 2 == 0 ? 0.28 : 0.125);
        const double angle = 2 * std::numbers::pi * corner / kCorners;
        star.append(cell.center() + QPointF(std::sin(angle), -std::cos(angle)) * radius);
    }
    painter.setPen(filled ? colours().accent : colours().neutral);
    painter.setBrush(filled ? QBrush(colours().accent) : QBrush());
    painter.drawPolygon(star);
}

void drawChance(QPainter& painter, const QStyleOptionViewItem& option, const QString& text,
                double share) {
    const QRectF cell = option.rect.adjusted(kGap / 2, 0, -kGap, 0);
    const double thickness = cell.height() / 4;
    const int textWidth = option.fontMetrics.horizontalAdvance("> 99.99 %");
    QRectF bar(cell.left(), cell.center().y() - thickness / 2, cell.width() - textWidth, thickness);
    if (bar.width() > 2 * kGap) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(mix(colours().surface, colours().neutral, 0.3));
        painter.drawRoundedRect(bar, thickness / 2, thickness / 2);
        bar.setWidth(bar.width() * share);
        painter.setBrush(colours().accent);
        painter.drawRoundedRect(bar, thickness / 2, thickness / 2);
    }
    painter.setPen(colours().text);
    painter.drawText(cell, Qt::AlignRight | Qt::AlignVCenter, text);
}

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
    cell.font.setBold(index.data(app::HeadingRole).toBool());
    cell.palette.setColor(QPalette::Text, inkFor(index));
    // A tint in place of the full highlight, on which bars and verdicts keep their colours.
    if (cell.state.testFlag(QStyle::State_Selected)) {
        painter->fillRect(cell.rect, mix(colours().surface, colours().accent, 0.18));
    }
    cell.state &= ~(QStyle::State_Selected | QStyle::State_MouseOver);

    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    if (const QVariant share = index.data(app::ShareRole); share.isValid()) {
        drawChance(*painter, cell, std::exchange(cell.text, {}), share.toDouble());
    } else if (const QVariant pinned = index.data(app::PinnedRole); pinned.isValid()) {
        drawStar(*painter, cell.rect, pinned.toBool());
    } else if (index.data(app::FieldRole).toBool()) {
        drawPanel(*painter, cell.rect.adjusted(2, 2, -2, -2), colours().surface, colours().border);
    }
    painter->restore();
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
