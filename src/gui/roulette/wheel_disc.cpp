#include "gui/roulette/wheel_disc.h"

#include "gui/common/look/theme.h"

#include <QPainter>
#include <QPainterPath>

#include <cmath>

namespace alea::gui {
namespace {

/// The wheel is a thing with its own colours, which are the same in the light and the dark theme.
QColor ivory(int alpha = 255) {
    return {255, 255, 255, alpha};
}

QPainterPath slicePath(double start, double span, double radius) {
    QPainterPath path;
    path.arcTo(circleBox(radius), 90 - start * 360, -span * 360);
    path.closeSubpath();
    return path;
}

QPointF chipCentre(const WheelLayout& layout, const WheelLabel& label, double angle) {
    return polarPoint(angle + layout.middleOf(label.entry), layout.labelRadius - label.breadth / 2);
}

void drawSpoke(QPainter& painter, const WheelLayout& layout, double angle, double from) {
    if (from < layout.discRadius) {
        painter.drawLine(polarPoint(angle, from), polarPoint(angle, layout.discRadius));
    }
}

void drawSlices(QPainter& painter, const WheelLayout& layout, double angle) {
    const double radius = layout.rimRadius;
    for (int entry = 0; entry < layout.face.wheel.size(); ++entry) {
        if (layout.spanOf(entry) > 0) {
            painter.fillPath(slicePath(angle + layout.startOf(entry), layout.spanOf(entry), radius),
                             layout.colourOf(entry));
        }
    }
    QRadialGradient sheen(QPointF(), layout.discRadius);
    sheen.setStops({{0.15, ivory(80)}, {0.7, ivory(0)}});
    painter.fillRect(circleBox(layout.discRadius * 0.7), sheen);
}

void drawRayLines(QPainter& painter, const WheelLayout& layout, double angle) {
    const int rays = layout.face.wheel.rays();
    const double from = layout.linesStartAt(1.0 / rays);
    // Under names, the lines keep to the rim.
    const double start =
        layout.face.names.isEmpty() ? from : std::max(from, layout.labelRadius * 1.01);
    painter.setPen(QPen(ivory(95), 1, Qt::SolidLine, Qt::FlatCap));
    for (int ray = 0; ray < rays && start < layout.discRadius; ++ray) {
        drawSpoke(painter, layout, angle + static_cast<double>(ray) / rays, start);
    }
}

void drawBorders(QPainter& painter, const WheelLayout& layout, double angle) {
    const roulette::Wheel& wheel = layout.face.wheel;
    double spanBefore = layout.spanOf(wheel.entryAt(wheel.rays() - 1));
    for (int entry = 0; entry < wheel.size(); ++entry) {
        if (wheel.weight(entry) == 0) {
            continue;
        }
        // A border must not swallow a thin slice.
        const double span =
            std::min(std::exchange(spanBefore, layout.spanOf(entry)), layout.spanOf(entry));
        const double room = span * layout.discRadius * 6;
        const double width = std::min(layout.discRadius / 130, std::max(room / 9, 1.0));
        const double border = angle + layout.startOf(entry);
        painter.setPen(QPen(ivory(width > 1 ? 255 : 130), width, Qt::SolidLine, Qt::FlatCap));
        drawSpoke(painter, layout, border, layout.linesStartAt(span));

        if (const double peg = layout.discRadius / 75; room > 5 * peg) {
            const QPointF centre = polarPoint(border, layout.discRadius - 2.2 * peg);
            painter.setPen(QPen(QColor(0, 0, 0, 70), peg / 3));
            painter.setBrush(ivory());
            painter.drawEllipse(centre, peg, peg);
        }
    }
}

void drawChip(QPainter& painter, const WheelLayout& layout, const WheelLabel& label, double angle) {
    painter.setPen(QPen(layout.colourOf(label.entry).darker(125), label.breadth / 20));
    painter.setBrush(ivory());
    painter.drawEllipse(chipCentre(layout, label, angle), label.breadth / 2, label.breadth / 2);
}

void drawName(QPainter& painter, const WheelLayout& layout, const WheelLabel& label, double angle,
              bool onPlate) {
    const double bearing = std::remainder(angle + layout.middleOf(label.entry), 1);
    // On the left half a name is turned over, so that none stands on its head at rest.
    const bool onLeft = bearing < 0;
    const QFontMetricsF metrics(label.font);
    const double x =
        onLeft ? -layout.labelRadius : layout.labelRadius - metrics.horizontalAdvance(label.text);
    painter.save();
    painter.rotate(bearing * 360 + (onLeft ? 90 : -90));
    painter.setFont(label.font);
    if (onPlate) {
        const double half = label.breadth * 0.6;
        painter.setPen(QPen(layout.colourOf(label.entry).darker(160), 1));
        painter.setBrush(ivory());
        painter.drawRoundedRect(
            QRectF(x - half / 2, -half, metrics.horizontalAdvance(label.text) + half, 2 * half),
            half / 2, half / 2);
    }
    painter.setPen(textOn(onPlate ? ivory() : layout.colourOf(label.entry)));
    painter.drawText(QPointF(x, metrics.capHeight() / 2), label.text);
    painter.restore();
}

void drawLabel(QPainter& painter, const WheelLayout& layout, const WheelLabel& label, double angle,
               bool onPlate) {
    layout.face.names.isEmpty() ? drawChip(painter, layout, label, angle)
                                : drawName(painter, layout, label, angle, onPlate);
}

} // namespace

void drawDisc(QPainter& painter, const WheelLayout& layout, const std::vector<WheelLabel>& labels,
              double angle) {
    painter.setRenderHint(QPainter::Antialiasing);
    drawSlices(painter, layout, angle);
    drawRayLines(painter, layout, angle);
    drawBorders(painter, layout, angle);
    for (const WheelLabel& label : labels) {
        drawLabel(painter, layout, label, angle, false);
    }
}

void drawNumbers(QPainter& painter, const WheelLayout& layout,
                 const std::vector<WheelLabel>& labels, double angle) {
    if (!layout.face.names.isEmpty()) {
        return;
    }
    painter.setPen(textOn(ivory()));
    for (const WheelLabel& label : labels) {
        const QFontMetricsF metrics(label.font);
        const QPointF toBaseline(-metrics.horizontalAdvance(label.text) / 2,
                                 metrics.capHeight() / 2);
        painter.setFont(label.font);
        painter.drawText(chipCentre(layout, label, angle) + toBaseline, label.text);
    }
}

void drawWinningRay(QPainter& painter, const WheelLayout& layout, const WheelLabel& label,
                    double angle, int ray, double flourish) {
    const int entry = layout.face.wheel.entryAt(ray);
    const double span = layout.spanOf(entry);
    const double raySpan = 1.0 / layout.face.wheel.rays();
    const double radius = layout.discRadius + 1;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    if (flourish < 1) {
        const double shade = std::min({flourish * 7, 1.0, (1 - flourish) * 2.5});
        painter.fillPath(slicePath(angle + layout.startOf(entry) + span, 1 - span, radius),
                         QColor(0, 0, 0, qRound(120 * shade)));
    }
    painter.setOpacity(std::min(flourish * 7, 1.0));

    const QPainterPath lit = slicePath(angle + ray * raySpan, raySpan, radius);
    const double outline = std::clamp(raySpan * radius, 1.0, radius / 90);
    if (raySpan * radius < 3) {
        // Light alone would be lost among the lines.
        painter.strokePath(lit, QPen(QColor(0, 0, 0, 150), outline + 2, Qt::SolidLine, Qt::FlatCap,
                                     Qt::RoundJoin));
    }
    painter.setPen(QPen(ivory(), outline));
    painter.setBrush(ivory(100));
    painter.drawPath(lit);
    drawLabel(painter, layout, label, angle, true);
    painter.restore();
}

} // namespace alea::gui
