#pragma once

#include "app/common/settings.h"

// Whether wheels spin and dice tumble. It is one choice with the length of a spin.
namespace alea::app {

inline constexpr QLatin1String kSpinLengthKey("roulette/spinLength");
inline constexpr Range kSpinLengthRange{0, 3};
inline constexpr int kUsualSpinLength = 2;

/// 0 is no motion.
[[nodiscard]] inline int spinLength(const QSettings& settings) {
    return storedNumber(settings, kSpinLengthKey, kSpinLengthRange, kUsualSpinLength);
}

[[nodiscard]] inline bool hasMotion(const QSettings& settings) {
    return spinLength(settings) > 0;
}

inline void setMotion(QSettings& settings, bool moves) {
    settings.setValue(kSpinLengthKey, moves ? kUsualSpinLength : 0);
}

} // namespace alea::app
