#pragma once

#include "engine/text/numbers.h"

#include <QSettings>

namespace alea::app {

/// Users can edit the settings, so a number or an enumerator outside `range` reads as `otherwise`.
template <typename T>
[[nodiscard]] T storedNumber(const QSettings& settings, QAnyStringView key, Range range,
                             T otherwise) {
    bool isNumber = false;
    const int stored = settings.value(key).toInt(&isNumber);
    return isNumber && range.contains(stored) ? static_cast<T>(stored) : otherwise;
}

} // namespace alea::app
