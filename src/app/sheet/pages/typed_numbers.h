#pragma once

#include "engine/text/numbers.h"

#include <QString>

namespace alea::app {

/// An amount as typed over `before`: "12" sets it, and "-3" or "+5" changes it.
[[nodiscard]] Result<int> typedAmount(const Message& what, const QString& text, int before,
                                      Range range);

/// "2.5" or "2,5" in parts of which `unit`, a power of ten, make one.
[[nodiscard]] Result<int> typedDecimal(const QString& what, const QString& text, int unit,
                                       Range range);
/// The text that typedDecimal() reads as this number.
[[nodiscard]] QString decimalToType(int parts, int unit);

inline constexpr Template kTheTypedModifier{"numbers",
                                            QT_TRANSLATE_NOOP("numbers", "The modifier")};

/// A search such as "sinn -2".
struct SearchQuery {
    QString words;
    std::optional<int> modifier;
};

[[nodiscard]] SearchQuery parseSearch(const QString& text);

} // namespace alea::app
