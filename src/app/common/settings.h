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

/// For hot paths: setting even the same value makes Qt write the whole file again.
inline void storeIfChanged(QSettings& settings, QAnyStringView key, const QVariant& value) {
    // As text, which is how a value comes back from the file.
    if (settings.value(key).toString() != value.toString()) {
        settings.setValue(key, value);
    }
}

} // namespace alea::app
