#include "gui/sheet/points_field.h"

#include "app/common/text.h"
#include "gui/common/look/roles.h"
#include "gui/common/look/theme.h"

#include <QKeyEvent>
#include <QPainter>

namespace alea::gui {

PointsField::PointsField(QWidget* parent) : QLineEdit(parent) {
    setAlignment(Qt::AlignCenter);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    setPlaceholderText("– / –");
    connect(this, &QLineEdit::editingFinished, this, [this] {
        if (text().trimmed().isEmpty()) {
            setPoints(points_);
        } else if (isModified()) {
            emit entered(text());
        }
    });
}

void PointsField::setPoints(hero::Points points) {
    points_ = points;
    const QString shown =
        app::decimalText(points.current) + " / " + app::decimalText(points.maximum);
    setText(points == hero::Points() ? QString() : shown);
    setRole(this, Role::Plain);
    if (hasFocus()) {
        selectAll();
    }
}

QSize PointsField::sizeHint() const {
    return sizeFor("000 / 000");
}

QSize PointsField::minimumSizeHint() const {
    return sizeFor("00 / 00");
}

void PointsField::paintEvent(QPaintEvent* event) {
    QLineEdit::paintEvent(event);
    if (points_.maximum > 0 && points_.current > 0) {
        const double share = std::min(1.0, 1.0 * points_.current / points_.maximum);
        const double room = width() - 2 * kCornerRadius;
        QPainter(this).fillRect(QRectF(kCornerRadius, height() - 5, room * share, 2),
                                colours().accent);
    }
}

void PointsField::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape && isModified()) {
        setPoints(points_);
        emit reverted();
    } else {
        QLineEdit::keyPressEvent(event);
    }
}

void PointsField::mouseReleaseEvent(QMouseEvent* event) {
    QLineEdit::mouseReleaseEvent(event);
    if (!isModified() && !hasSelectedText()) {
        selectAll();
    }
}

QSize PointsField::sizeFor(const QString& text) const {
    return {fontMetrics().horizontalAdvance(text) + 3 * kGap / 2, QLineEdit::sizeHint().height()};
}

} // namespace alea::gui
