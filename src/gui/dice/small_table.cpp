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
    return {0, static_cast<int>(rows_.size()) * rowHeight()};
}

void SmallTable::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    for (int row = 0; row < std::min<qsizetype>(rows_.size(), height() / rowHeight()); ++row) {
        const QStringList& cells = rows_.at(row);
        const int columns = static_cast<int>(cells.size());
        painter.setPen(hasHeaders_ && row == 0 ? colours().mutedText : colours().text);
        for (int column = 0; column < columns; ++column) {
            const QRect upTo(0, row * rowHeight(), width() * (column + 1) / columns, rowHeight());
            painter.drawText(upTo, Qt::AlignVCenter | Qt::TextDontClip | (column == 0 ? Qt::AlignLeft : Qt::AlignRight), cells.at(column));
        }
    }
}

int SmallTable::rowHeight() const {
    return fontMetrics().height() * 3 / 2;
}

} // namespace alea::gui
