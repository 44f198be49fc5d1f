#include "gui/common/controls/fold.h"

#include "gui/common/look/shapes.h"
#include "gui/common/look/theme.h"

#include <QPainter>

namespace alea::gui {

Fold::Fold(QWidget* parent) : QAbstractButton(parent) {
    setCheckable(true);
    setCursor(Qt::PointingHandCursor);
    setFocusPolicy(Qt::TabFocus);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
}

void Fold::setContent(QWidget* content) {
    content->setVisible(isChecked());
    connect(this, &Fold::toggled, content, &QWidget::setVisible);
}

QSize Fold::sizeHint() const {
    const QSize label = fontMetrics().size(Qt::TextShowMnemonic, text());
    return {label.height() + label.width() + kGap, label.height() + kGap};
}

void Fold::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const QColor colour = isEnabled() ? colours().accent : colours().mutedText;
    const int indent = fontMetrics().height();
    drawChevron(painter, QRectF(0, 0, indent, height()),
                isChecked() ? Qt::DownArrow : Qt::RightArrow, colour);
    painter.setPen(colour);
    painter.drawText(rect().adjusted(indent + 2, 0, 0, 0), Qt::AlignVCenter | Qt::TextShowMnemonic,
                     text());
    if (hasFocus()) {
        drawPanel(painter, rect(), Qt::transparent, colour, 2);
    }
}

} // namespace alea::gui
