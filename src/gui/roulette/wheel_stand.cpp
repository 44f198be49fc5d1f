#include "gui/roulette/wheel_stand.h"

#include "gui/common/look/theme.h"

#include <QPainter>
#include <QPainterPath>

namespace alea::gui {
namespace {

QColor shade(int alpha) {
    return {0, 0, 0, alpha};
}

QColor rimColour() {
    return colours().dark ? colours().border : colours().text;
}

QColor brass() {
    return mix(colours().series[1], Qt::white, 0.25);
}

QPainterPath ringPath(double inner, double outer) {
    QPainterPath path;
    path.addEllipse(circleBox(outer));
    path.addEllipse(circleBox(inner));
    return path;
}

/// A shadow that is darkest at the radius `from` and gone at `to`, inwards or outwards.
void drawShadow(QPainter& painter, double from, double to, int alpha) {
    const auto [inner, outer] = std::minmax(from, to);
    QRadialGradient gradient(QPointF(), outer);
    gradient.setColorAt(from / outer, shade(alpha));
    gradient.setColorAt((from + (to - from) * 0.4) / outer, shade(alpha / 3));
    gradient.setColorAt(to / outer, shade(0));
    painter.fillPath(ringPath(inner, outer), gradient);
}

/// The largest font in which the words fit the box, or else the smallest that is legible.
QFont hubFont(const WheelLayout& layout, const QRectF& box, const QString& text) {
    const double smallest = layout.smallestText;
    // Few sizes, since each new one has its glyphs rendered in the middle of a spin.
    for (const double share : {0.42, 0.32, 0.24, 0.18}) {
        const QFont font = boldAt(layout.font, std::max(layout.hubRadius * share, smallest));
        if (box.contains(
                QFontMetricsF(font).boundingRect(box, Qt::AlignCenter | Qt::TextWordWrap, text))) {
            return font;
        }
    }
    return boldAt(layout.font, smallest);
}

} // namespace

void drawRim(QPainter& painter, const WheelLayout& layout, bool focused, const QColor& keyColour) {
    constexpr int kStuds = 24;
    const double disc = layout.discRadius;
    const double rim = layout.rimRadius;
    const double breadth = rim - disc;
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillPath(ringPath(disc + breadth / 2, 2 * rim),
                     keyColour.isValid() ? keyColour : colours().window);
    if (!keyColour.isValid()) {
        drawShadow(painter, rim - 1, rim + breadth * 0.8, 70);
    }
    drawShadow(painter, disc + 1, disc - breadth * 0.7, 80);
    drawShadow(painter, layout.hubRadius - 1, layout.hubRadius + breadth, 110);

    QLinearGradient light(-rim, -rim, rim, rim);
    light.setStops(
        {{0, mix(rimColour(), Qt::white, 0.25)}, {0.6, rimColour()}, {1, rimColour().darker(130)}});
    painter.fillPath(ringPath(disc, rim), light);
    painter.fillPath(ringPath(disc - breadth * 0.03, disc + breadth * 0.11), brass());
    if (focused) {
        painter.fillPath(ringPath(rim + 2, rim + 4), colours().accent);
    }
    painter.setPen(Qt::NoPen);
    painter.setBrush(brass());
    for (int stud = 0; stud < kStuds; ++stud) {
        painter.drawEllipse(polarPoint((stud + 0.5) / kStuds, disc + breadth * 0.55),
                            breadth * 0.13, breadth * 0.13);
    }
    painter.setBrush(light);
    painter.drawEllipse(circleBox(layout.hubRadius));
    painter.setBrush(brass());
    painter.drawEllipse(circleBox(layout.hubRadius * 0.92));
}

void drawHub(QPainter& painter, const WheelLayout& layout, std::optional<int> entry, bool hasWon) {
    constexpr qsizetype kLongestInHub = 60;
    const QColor ground = hasWon ? layout.colourOf(*entry) : colours().surface;
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(ground);
    painter.drawEllipse(circleBox(layout.hubRadius * 0.88));
    if (!entry) {
        return;
    }

    painter.setPen(textOn(ground));
    const QString text = layout.face.label(*entry).left(kLongestInHub);
    const double radius = layout.hubRadius;
    if (layout.face.names.isEmpty()) {
        painter.setFont(boldAt(layout.font, radius * 0.9));
        painter.drawText(circleBox(radius), Qt::AlignCenter, text);
        return;
    }
    const QRectF box(-radius * 0.76, -radius * 0.52, radius * 1.52, radius * 1.04);
    painter.setFont(hubFont(layout, box, text));
    QTextOption option(Qt::AlignCenter);
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    const QFontMetricsF metrics(painter.font());
    const double lines = std::max(std::floor(box.height() / metrics.height()), 1.0);
    const double room = box.width() * (lines > 2 ? lines - 0.5 : lines);
    painter.drawText(box, metrics.elidedText(text, Qt::ElideRight, room), option);
}

void drawPointer(QPainter& painter, const WheelLayout& layout, double deflection) {
    constexpr double kWidestSwing = 24;
    const double head = layout.discRadius * 0.056;
    const double pivot = layout.rimRadius - head * 0.1;
    const double length = (pivot - layout.labelRadius) / head;
    QPainterPath drop(QPointF(0, length));
    drop.arcTo(circleBox(1), -24, 228);
    drop.closeSubpath();

    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(0, -pivot);
    painter.rotate(-deflection * kWidestSwing);
    painter.scale(head, head);
    painter.fillPath(drop.translated(0.12, 0.18), shade(70));
    painter.setPen(QPen(rimColour().darker(130), 0.12, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(Qt::white);
    painter.drawPath(drop);
    painter.setBrush(brass());
    painter.drawEllipse(circleBox(0.38));
    painter.restore();
}

} // namespace alea::gui
