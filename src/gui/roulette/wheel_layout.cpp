#include "gui/roulette/wheel_layout.h"

#include <QFontInfo>
#include <QFontMetricsF>

#include <cmath>
#include <numbers>
#include <numeric>

namespace alea::gui {
namespace {

constexpr double kFullTurn = 2 * std::numbers::pi;

/// A number stands upright on a round chip.
WheelLabel numberLabel(const WheelLayout& layout, int entry) {
    constexpr double kChipPerPixel = 1.65;
    const double room = layout.spanOf(entry) * kFullTurn * layout.labelRadius * 0.8;
    const double pixels =
        std::max(std::min(room / kChipPerPixel, layout.discRadius * 0.1), layout.smallestText);
    const double breadth = pixels * kChipPerPixel;
    const double radius = std::max(layout.labelRadius - breadth / 2, 1.0);
    return {entry, layout.face.label(entry), boldAt(layout.font, pixels), breadth,
            (breadth + 1) / kFullTurn / radius};
}

/// A name runs inwards from the rim, and is as large as its slice allows where it ends.
WheelLabel nameLabel(const WheelLayout& layout, int entry) {
    constexpr double kLinePerPixel = 1.15;
    constexpr double kProbe = 32;
    const double smallest = layout.smallestText;
    const QString name = layout.face.label(entry);
    const double longest = (layout.labelRadius - layout.hubRadius) * 0.92;
    const double lengthPerPixel =
        QFontMetricsF(boldAt(layout.font, kProbe)).horizontalAdvance(name) / kProbe;
    const double slope = layout.spanOf(entry) * kFullTurn;
    const double fitting =
        std::min({slope * layout.labelRadius / (kLinePerPixel + slope * lengthPerPixel),
                  longest / lengthPerPixel, layout.discRadius * 0.085});
    const double pixels = std::max(std::floor(fitting), smallest);

    QFont font = boldAt(layout.font, pixels);
    font.setBold(fitting >= smallest || slope * layout.hubRadius > pixels);
    // A long name on a thin slice would crowd out many others near the hub.
    const double room = slope * layout.hubRadius > pixels ? longest : longest * 0.8;
    const QFontMetricsF metrics(font);
    const QString text =
        metrics.elidedText(name, Qt::ElideRight, fitting >= smallest ? longest * 1.04 : room);
    const double innerRadius = std::max(layout.labelRadius - metrics.horizontalAdvance(text), 1.0);
    return {entry, text, font, pixels * kLinePerPixel, pixels / kFullTurn / innerRadius};
}

WheelLabel labelOf(const WheelLayout& layout, int entry) {
    return layout.face.names.isEmpty() ? numberLabel(layout, entry) : nameLabel(layout, entry);
}

bool collides(const WheelLayout& layout, int entry, double span, const WheelLabel& other) {
    const double apart = layout.middleOf(entry) - layout.middleOf(other.entry);
    return std::abs(std::remainder(apart, 1)) < (span + other.span) / 2;
}

std::vector<WheelLabel> placeLabels(const WheelLayout& layout) {
    const roulette::Wheel& wheel = layout.face.wheel;
    std::vector<int> heaviestFirst(wheel.weights().size());
    std::iota(heaviestFirst.begin(), heaviestFirst.end(), 0);
    std::erase_if(heaviestFirst, [&](int entry) { return wheel.weight(entry) == 0; });
    std::ranges::stable_sort(heaviestFirst, std::greater(),
                             [&](int entry) { return wheel.weight(entry); });

    std::vector<WheelLabel> placed;
    for (const int entry : heaviestFirst) {
        const auto hasRoom = [&](double span) {
            return std::ranges::none_of(placed, [&](const WheelLabel& other) {
                return collides(layout, entry, span, other);
            });
        };
        // Measuring text is slow, so it is spared where not even the smallest label has room.
        if (!hasRoom(layout.smallestText / kFullTurn / layout.labelRadius)) {
            continue;
        }
        if (WheelLabel label = labelOf(layout, entry); hasRoom(label.span)) {
            placed.push_back(std::move(label));
        }
    }
    return placed;
}

} // namespace

QPointF polarPoint(double angle, double radius) {
    return QPointF(std::sin(angle * kFullTurn), -std::cos(angle * kFullTurn)) * radius;
}

QRectF circleBox(double radius) {
    return {-radius, -radius, 2 * radius, 2 * radius};
}

QFont boldAt(QFont base, double pixels) {
    base.setPixelSize(std::max(qRound(pixels), 1));
    base.setBold(true);
    return base;
}

WheelLayout::WheelLayout(WheelFace shown, double side, const QFont& base)
    : face(std::move(shown)), font(base),
      smallestText(std::round(QFontInfo(base).pixelSize() * 0.85)), rimRadius(side * 0.472),
      discRadius(side * 0.44), hubRadius(discRadius * (face.names.isEmpty() ? 0.2 : 0.24)),
      labelRadius(discRadius * 0.925), entryColours(face.entryColours()) {
    labels = placeLabels(*this);
}

std::vector<WheelLabel> WheelLayout::labelsWith(int winner) const {
    const WheelLabel own = labelOf(*this, winner);
    // On a thin slice it lies across its neighbours, and needs some more room.
    const double span = own.span > spanOf(winner) ? own.span * 1.5 : 0;
    std::vector<WheelLabel> shown = labels;
    std::erase_if(shown,
                  [&](const WheelLabel& other) { return collides(*this, winner, span, other); });
    shown.push_back(own);
    return shown;
}

QPointF WheelLayout::chipCentre(const WheelLabel& label, double bearing) const {
    return polarPoint(bearing, labelRadius - label.breadth / 2);
}

double WheelLayout::startOf(int entry) const {
    return static_cast<double>(face.wheel.firstRay(entry)) / face.wheel.rays();
}

double WheelLayout::spanOf(int entry) const {
    return static_cast<double>(face.wheel.weight(entry)) / face.wheel.rays();
}

double WheelLayout::middleOf(int entry) const {
    return startOf(entry) + spanOf(entry) / 2;
}

QColor WheelLayout::colourOf(int entry) const {
    return entryColours[static_cast<std::size_t>(entry)];
}

double WheelLayout::linesStartAt(double span) const {
    constexpr double kClosestLines = 3;
    return std::max(hubRadius, kClosestLines / (span * kFullTurn));
}

} // namespace alea::gui
