#include "gui/sheet/header/hero_button.h"

#include "gui/common/look/roles.h"
#include "gui/common/look/shapes.h"
#include "gui/common/look/theme.h"

#include <QPainter>

namespace alea::gui {

HeroButton::HeroButton(QWidget* parent) : QAbstractButton(parent) {
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    setFocusPolicy(Qt::TabFocus);
    setAttribute(Qt::WA_Hover);
}

void HeroButton::setName(const QString& name) {
    name_ = name;
    setAccessibleName(name);
    update();
}

QSize HeroButton::sizeHint() const {
    const QFontMetrics metrics(nameFont());
    return {5 * metrics.height(), metrics.height() + 2};
}

bool HeroButton::hitButton(const QPoint& place) const {
    return filledRect().contains(place);
}

void HeroButton::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const int arrow = fontMetrics().height();
    const QRect filled = filledRect();
    const QRect text = filled.adjusted(0, 0, -arrow, 0);
    painter.setFont(nameFont());
    painter.setPen(underMouse() ? colours().accent : colours().text);
    painter.drawText(text, Qt::AlignVCenter | Qt::TextSingleLine,
                     painter.fontMetrics().elidedText(name_, Qt::ElideRight, text.width()));
    drawChevron(painter, QRectF(text.right(), 0, arrow, height()), arrow_, colours().mutedText);
    if (hasFocus()) {
        painter.fillRect(0, height() - 2, filled.width(), 2, colours().accent);
    }
}

QFont HeroButton::nameFont() const {
    QFont bold = font();
    bold.setBold(true);
    bold.setPointSizeF(bold.pointSizeF() * (arrow_ == Qt::DownArrow ? 1.4 : 1));
    return bold;
}

QRect HeroButton::filledRect() const {
    const int wanted =
        QFontMetrics(nameFont()).horizontalAdvance(name_) + fontMetrics().height() + kGap / 2;
    return {0, 0, std::min(wanted, width()), height()};
}

} // namespace alea::gui
