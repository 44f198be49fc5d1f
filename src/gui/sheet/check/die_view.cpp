#include "gui/sheet/check/die_view.h"

#include "gui/common/look/theme.h"

#include <QPainter>

#include <cmath>
#include <numbers>

namespace alea::gui {
namespace {

/// The outline of a d20 that lies on a face.
QPolygonF hexagon(QPointF centre, double radius) {
    QPolygonF corners;
    for (int corner = 0; corner < 6; ++corner) {
        const double angle = corner * std::numbers::pi / 3;
        corners << centre + radius * QPointF(std::sin(angle), std::cos(angle));
    }
    return corners;
}

} // namespace

void DieView::setDie(int face, bool overshoots, const QString& explanation) {
    face_ = face;
    overshoots_ = overshoots;
    explanation_ = explanation;
    setAccessibleName(QString::number(face) + ' ' + explanation.simplified());
    updateGeometry();
    update();
}

void DieView::setChosen(bool chosen) {
    chosen_ = chosen;
    update();
}

void DieView::setMuted(bool muted) {
    muted_ = muted;
    update();
}

QSize DieView::sizeHint() const {
    return {side() + kGap / 2 + fontMetrics().size(0, explanation_).width(), side()};
}

void DieView::paintEvent(QPaintEvent* /*event*/) {
    const Colours& theme = colours();
    const QRectF box(0, (height() - side()) / 2.0, side(), side());
    const double radius = side() / 2.0 - 1.5;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);

    painter.setPen(theme.text);
    painter.drawText(rect().adjusted(side() + kGap / 2, 0, 0, 0), Qt::AlignVCenter, explanation_);

    const QColor ink = muted_ ? theme.mutedText : overshoots_ ? theme.bad : theme.good;
    if (chosen_) {
        painter.setPen(QPen(theme.accent, 2));
        painter.drawPolygon(hexagon(box.center(), radius));
    }
    painter.setPen(Qt::NoPen);
    painter.setBrush(ink);
    painter.drawPolygon(hexagon(box.center(), chosen_ ? radius - 3 : radius));

    QFont digits = font();
    digits.setBold(true);
    digits.setPointSizeF(digits.pointSizeF() * (chosen_ ? 1 : 1.15));
    painter.setFont(digits);
    painter.setPen(textOn(ink));
    painter.drawText(box, Qt::AlignCenter, QString::number(face_));
}

int DieView::side() const {
    return fontMetrics().height() * 9 / 4;
}

} // namespace alea::gui
