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

/// Without antialiasing, which is many times faster.
void fillSlice(QPainter& painter, double start, double span, double radius, const QColor& colour) {
    constexpr double kCornersInTurn = 96;
    const int sides = static_cast<int>(span * kCornersInTurn) + 1;
    QPolygonF corners{QPointF()};
    for (int corner = 0; corner <= sides; ++corner) {
        corners.append(polarPoint(start + span * corner / sides, radius));
    }
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawPolygon(corners);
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

void drawChip(QPainter& painter, const WheelLayout& layout, const WheelLabel& label,
              double bearing) {
    painter.setPen(QPen(layout.colourOf(label.entry).darker(125), label.breadth / 20));
    painter.setBrush(ivory());
    painter.drawEllipse(layout.chipCentre(label, bearing), label.breadth / 2, label.breadth / 2);
}

void drawNumber(QPainter& painter, const WheelLayout& layout, const WheelLabel& label,
                double bearing) {
    const QFontMetricsF metrics(label.font);
    const QPointF toBaseline(-metrics.horizontalAdvance(label.text) / 2, metrics.capHeight() / 2);
    painter.setPen(textOn(ivory()));
    painter.setFont(label.font);
    painter.drawText(layout.chipCentre(label, bearing) + toBaseline, label.text);
}

void drawName(QPainter& painter, const WheelLayout& layout, const WheelLabel& label,
              double turned) {
    const double bearing = std::remainder(turned, 1);
    // On the left half a name is turned over, so that none stands on its head at rest.
    const bool onLeft = bearing < 0;
    const QFontMetricsF metrics(label.font);
    const double x =
        onLeft ? -layout.labelRadius : layout.labelRadius - metrics.horizontalAdvance(label.text);
    painter.save();
    painter.rotate(bearing * 360 + (onLeft ? 90 : -90));
    painter.setFont(label.font);
    painter.setPen(textOn(layout.colourOf(label.entry)));
    painter.drawText(QPointF(x, metrics.capHeight() / 2), label.text);
    painter.restore();
}

/// The winner's name stands upright on a plate below the pointer.
void drawPlate(QPainter& painter, const WheelLayout& layout, int entry) {
    painter.setFont(boldAt(layout.font, std::max(layout.discRadius * 0.075, layout.smallestText)));
    const QFontMetricsF metrics(painter.font());
    const QString text =
        metrics.elidedText(layout.face.label(entry), Qt::ElideRight, layout.discRadius * 0.85);
    QRectF plate(0, 0, metrics.horizontalAdvance(text) + metrics.height(), metrics.height() * 1.35);
    plate.moveCenter({0, plate.height() * 0.6 - layout.labelRadius * 0.97});
    painter.setPen(QPen(layout.colourOf(entry).darker(160), plate.height() / 18));
    painter.setBrush(ivory());
    painter.drawRoundedRect(plate, plate.height() / 4, plate.height() / 4);
    painter.setPen(textOn(ivory()));
    painter.drawText(plate, Qt::AlignCenter, text);
}

} // namespace

void drawDisc(QPainter& painter, const WheelLayout& layout, const std::vector<WheelLabel>& labels,
              double angle) {
    painter.setRenderHint(QPainter::Antialiasing);
    drawSlices(painter, layout, angle);
    drawRayLines(painter, layout, angle);
    drawBorders(painter, layout, angle);
    for (const WheelLabel& label : labels) {
        (layout.face.names.isEmpty() ? drawChip : drawName)(painter, layout, label,
                                                            angle + layout.middleOf(label.entry));
    }
}

void drawNumbers(QPainter& painter, const WheelLayout& layout,
                 const std::vector<WheelLabel>& labels, double angle) {
    for (const WheelLabel& label : labels) {
        drawNumber(painter, layout, label, angle + layout.middleOf(label.entry));
    }
}

void drawSketch(QPainter& painter, const WheelLayout& layout, double angle, double grown) {
    const int size = layout.face.wheel.size();
    const auto startOf = [&](int entry) {
        return angle + std::lerp(static_cast<double>(entry) / size,
                                 entry < size ? layout.startOf(entry) : 1, grown);
    };
    for (int entry = 0; entry < size; ++entry) {
        if (const double span = startOf(entry + 1) - startOf(entry); span > 0) {
            fillSlice(painter, startOf(entry), span, layout.rimRadius, layout.colourOf(entry));
        }
    }
    painter.setRenderHint(QPainter::Antialiasing);
    for (const WheelLabel& label : layout.labels) {
        if (layout.face.names.isEmpty()) {
            const double middle = (startOf(label.entry) + startOf(label.entry + 1)) / 2;
            drawChip(painter, layout, label, middle);
            drawNumber(painter, layout, label, middle);
        }
    }
}

void drawWinningRay(QPainter& painter, const WheelLayout& layout, double angle, int ray,
                    double flourish) {
    const int entry = layout.face.wheel.entryAt(ray);
    const double span = layout.spanOf(entry);
    const double raySpan = 1.0 / layout.face.wheel.rays();
    const double radius = layout.discRadius + 1;
    painter.save();
    if (flourish < 1) {
        const double shade = std::min({flourish * 7, 1.0, (1 - flourish) * 2.5});
        fillSlice(painter, angle + layout.startOf(entry) + span, 1 - span, radius + 2,
                  QColor(0, 0, 0, qRound(120 * shade)));
    }
    painter.setRenderHint(QPainter::Antialiasing);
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
    if (layout.face.names.isEmpty()) {
        const WheelLabel label = layout.labelsWith(entry).back();
        drawChip(painter, layout, label, angle + layout.middleOf(entry));
        drawNumber(painter, layout, label, angle + layout.middleOf(entry));
    } else {
        drawPlate(painter, layout, entry);
    }
    painter.restore();
}

} // namespace alea::gui
