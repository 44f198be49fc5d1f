#pragma once

#include "engine/internal/roulette/own_wheel.h"

#include <QColor>
#include <QStringList>

#include <map>

namespace alea::gui {

/// What is painted on a wheel.
struct WheelFace {
    roulette::Wheel wheel;
    /// Empty for the game's wheel, which shows numbers.
    QStringList names;
    roulette::Palette palette = roulette::Palette::Bold;
    /// By entry, in place of the palette's.
    std::map<int, QColor> ownColours = {};
    /// Its equal slices stand for weights that the player is not to know.
    bool isVeiled = false;

    [[nodiscard]] QString label(int entry) const;
    /// One for each entry. Neighbours differ, unless they have their own.
    [[nodiscard]] std::vector<QColor> entryColours() const;

    friend bool operator==(const WheelFace&, const WheelFace&) = default;
};

[[nodiscard]] WheelFace faceOf(const roulette::Wheel& wheel, const roulette::OwnWheel& own);
[[nodiscard]] WheelFace veiledFace(int size);

} // namespace alea::gui
