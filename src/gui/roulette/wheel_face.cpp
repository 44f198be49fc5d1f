#include "gui/roulette/wheel_face.h"

#include "gui/common/look/theme.h"

namespace alea::gui {
namespace {

using roulette::Palette;

/// Seven each, so that a step of three visits them all.
std::vector<QColor> swatchesOf(Palette palette) {
    switch (palette) {
    case Palette::Pastel:
        return {0xF9C6D0, 0xBFE0F5, 0xFCE9A9, 0xD5C8F2, 0xC4EBC8, 0xFDD5B1, 0xB9ECE6};
    case Palette::Earth:
        return {0x6B4226, 0xD9B36C, 0x4A5D33, 0xE8D9B5, 0x9A3F24, 0xA9B98A, 0x3F5A61};
    case Palette::Night:
        return {0x1B2A63, 0x7A2E8C, 0x11616B, 0x9C234B, 0x3345A8, 0x30343F, 0x532D9E};
    default:
        // The last is a grey.
        return {colours().series.begin(), colours().series.end() - 1};
    }
}

/// Neighbours differ, also across 12 o'clock. Where that allows, an entry keeps its colour when
/// others come and go.
std::vector<QColor> inTurn(const WheelFace& face, const std::vector<QColor>& swatches) {
    const roulette::Wheel& wheel = face.wheel;
    const int last = wheel.entryAt(wheel.rays() - 1);
    std::vector<QColor> result;
    std::optional<std::size_t> first;
    std::optional<std::size_t> previous;
    for (int entry = 0; entry < wheel.size(); ++entry) {
        std::size_t index = static_cast<std::size_t>(entry) % swatches.size();
        if (wheel.weight(entry) > 0) {
            while (index == previous || (entry == last && index == first)) {
                index = (index + 3) % swatches.size();
            }
            previous = index;
            first = first.value_or(index);
        }
        result.push_back(swatches[index]);
    }
    return result;
}

/// Neighbours differ in lightness.
std::vector<QColor> rainbow(const roulette::Wheel& wheel, int lightness) {
    std::vector<QColor> result;
    bool lighter = false;
    for (int entry = 0; entry < wheel.size(); ++entry) {
        lighter = lighter != (wheel.weight(entry) > 0);
        const int hue = qRound(359.0 * wheel.firstRay(entry) / wheel.rays());
        result.push_back(QColor::fromHsl(hue, 210, lightness + (lighter ? 26 : 0)).toRgb());
    }
    return result;
}

/// Hundreds of bold stripes blur to grey, and a name that lies across light and dark ones cannot
/// be read. So a crowded wheel keeps to light or to dark colours.
std::vector<QColor> paletteColours(const WheelFace& face) {
    constexpr int kMostBoldNames = 60;
    const bool isCrowded =
        !face.names.isEmpty() &&
        std::ranges::count_if(face.wheel.weights(), std::identity()) > kMostBoldNames;
    if (face.palette == Palette::Rainbow || (face.palette == Palette::Bold && isCrowded)) {
        return rainbow(face.wheel, isCrowded ? 192 : 160);
    }
    std::vector<QColor> swatches = swatchesOf(face.palette);
    if (face.palette == Palette::Earth && isCrowded) {
        std::ranges::transform(swatches, swatches.begin(),
                               [](const QColor& colour) { return mix(colour, 0xF4EBD5, 0.65); });
    }
    return inTurn(face, swatches);
}

} // namespace

QString WheelFace::label(int entry) const {
    return names.isEmpty() ? QString::number(entry) : names[entry];
}

std::vector<QColor> WheelFace::entryColours() const {
    std::vector<QColor> result = paletteColours(*this);
    for (const auto& [entry, colour] : ownColours) {
        result[static_cast<std::size_t>(entry)] = colour;
    }
    return result;
}

WheelFace faceOf(const roulette::Wheel& wheel, const roulette::OwnWheel& own) {
    WheelFace face{wheel, {}, own.choices.palette};
    for (const roulette::Slice& slice : own.entries) {
        if (slice.colour) {
            face.ownColours[static_cast<int>(face.names.size())] = QColor::fromRgb(*slice.colour);
        }
        face.names.append(QString::fromStdString(slice.name));
    }
    return face;
}

WheelFace veiledFace(int size) {
    return {.wheel = *roulette::Wheel::make(std::vector(static_cast<std::size_t>(size), 1)),
            .names = {},
            .isVeiled = true};
}

} // namespace alea::gui
