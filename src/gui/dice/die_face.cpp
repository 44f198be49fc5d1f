#include "gui/dice/die_face.h"

#include "app/common/text.h"
#include "gui/common/look/theme.h"

#include <QPainter>

#include <cmath>
#include <numbers>

namespace alea::gui {
namespace {

/// For 0 to 9 pips, the places of a grid of three by three that have one.
constexpr std::array kPips{0b000'000'000, 0b000'010'000, 0b100'000'001, 0b100'010'001,
                           0b101'000'101, 0b101'010'101, 0b101'101'101, 0b101'111'101,
                           0b111'101'111, 0b111'111'111};

/// Smaller dice are easier to read as numbers in squares.
constexpr double kLeastShapedSide = 26;

QPolygonF regularPolygon(int corners) {
    QPolygonF polygon;
    for (int corner = 0; corner < corners; ++corner) {
        const double angle = 2 * std::numbers::pi * corner / corners;
        polygon.append({std::sin(angle), -std::cos(angle)});
    }
    return polygon;
}

/// Within -1 to 1. Empty for a square.
QPolygonF outlineFor(std::int64_t sides) {
    switch (sides) {
    case 4:
        return QPolygonF({{0, -1}, {1, 0.72}, {-1, 0.72}});
    case 8:
        return regularPolygon(4);
    case 10:
        return QPolygonF({{0, -1}, {1, 0.3}, {0, 1}, {-1, 0.3}});
    case 12:
        return regularPolygon(5);
    case 20:
        return regularPolygon(6);
    default:
        return {};
    }
}

void drawPips(QPainter& painter, const QRectF& box, Outcome value, const QColor& ink) {
    const double step = 0.26 * box.width();
    const double radius = 0.09 * box.width();
    painter.setPen(Qt::NoPen);
    painter.setBrush(ink);
    for (int place = 0; place < 9; ++place) {
        if ((kPips.at(static_cast<std::size_t>(value)) >> place & 1) != 0) {
            const QPoint cell(place % 3 - 1, 1 - place / 3);
            painter.drawEllipse(box.center() + step * QPointF(cell), radius, radius);
        }
    }
}

void drawNumber(QPainter& painter, const QRectF& box, const QString& text, double share) {
    const double digits = std::max(static_cast<double>(text.size()), 2.0);
    QFont font = painter.font();
    font.setBold(true);
    font.setPixelSize(std::max(qRound(box.width() * share * 2 / digits), 1));
    painter.setFont(font);
    painter.drawText(box, Qt::AlignCenter | Qt::TextDontClip, text);
}

} // namespace

void drawDie(QPainter& painter, const QRectF& box, dice::DieShape shape, Outcome value,
             const QColor& ink, bool kept) {
    const QColor colour = kept ? ink : mix(colours().surface, ink, 0.4);
    const double stroke = std::max(box.width() / 22, 1.0);
    const QRectF body = box.adjusted(stroke / 2, stroke / 2, -stroke / 2, -stroke / 2);
    const QPolygonF outline =
        box.width() < kLeastShapedSide ? QPolygonF() : outlineFor(shape.sides);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(colour, stroke, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(colours().surface);
    if (outline.isEmpty()) {
        painter.drawRoundedRect(body, 36, 36, Qt::RelativeSize);
    } else {
        const double half = body.width() / 2;
        painter.drawPolygon(
            QTransform::fromScale(half, half).map(outline).translated(box.center()));
    }
    if (!kept) {
        painter.drawLine(body.bottomLeft(), body.topRight());
    }
    const Range pips{0, static_cast<int>(kPips.size()) - 1};
    if (shape == dice::DieShape{3, -1, 1}) {
        drawNumber(painter, box, value > 0 ? "+" : value < 0 ? "−" : "", 0.8);
    } else if (shape.sides == 6 && pips.min <= std::min(shape.lowest, value) &&
               std::max(shape.highest, value) <= pips.max) {
        drawPips(painter, box, value, colour);
    } else {
        drawNumber(painter,
                   outline.isEmpty() ? box
                                     : box.translated(0, shape.sides == 4 ? box.height() / 10 : 0),
                   app::countText(value), outline.isEmpty() ? 0.56 : 0.42);
    }
    painter.restore();
}

} // namespace alea::gui
