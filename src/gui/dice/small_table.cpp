#include "gui/dice/small_table.h"

#include "gui/common/look/theme.h"

#include <QPainter>

namespace alea::gui {

SmallTable::SmallTable(QWidget* parent) : QWidget(parent) {
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Maximum);
}

void SmallTable::setRows(QList<QStringList> rows, bool hasHeaders) {
    if (rows == rows_) {
        return;
    }
    hasHeaders_ = hasHeaders;
    if (std::exchange(rows_, std::move(rows)).size() != rows_.size()) {
        updateGeometry();
    }
    QStringList lines;
    for (const QStringList& row : std::as_const(rows_)) {
        lines.append(row.join('\t'));
    }
    setAccessibleName(lines.join('\n'));
    update();
}

QSize SmallTable::sizeHint() const {
    const auto columns = static_cast<int>(rows_.value(0).size());
    return {6 * columns * fontMetrics().height(), static_cast<int>(rows_.size()) * rowHeight()};
}

void SmallTable::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const QFontMetrics metrics = fontMetrics();
    int nameWidth = 0;
    for (const QStringList& cells : std::as_const(rows_)) {
        nameWidth = std::max(nameWidth, metrics.horizontalAdvance(cells.front()));
    }
    for (int row = 0; row < std::min<qsizetype>(rows_.size(), height() / rowHeight()); ++row) {
        const QStringList& cells = rows_.at(row);
        const int pitch = (width() - nameWidth) / std::max(static_cast<int>(cells.size()) - 1, 1);
        QRect cell(0, row * rowHeight(), nameWidth, rowHeight());
        painter.setPen(hasHeaders_ && row == 0 ? colours().mutedText : colours().text);
        painter.drawText(cell, Qt::AlignVCenter | Qt::TextDontClip, cells.front());
        for (const QString& text : cells.sliced(1)) {
            cell = {cell.right() + 1, cell.top(), pitch, cell.height()};
            painter.drawText(cell, Qt::AlignVCenter | Qt::AlignRight | Qt::TextDontClip,
                             metrics.elidedText(text, Qt::ElideRight, pitch - kGap / 2));
        }
    }
}

int SmallTable::rowHeight() const {
    return fontMetrics().height() * 3 / 2;
}

} // namespace alea::gui
