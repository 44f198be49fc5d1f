#pragma once

#include "engine/probability/percent.h"
#include "engine/text/message.h"

#include <QString>

#include <filesystem>
#include <functional>

// The engine's values as text, in the language and locale of the moment. Call these when showing,
// and again after a change of language; do not keep what they give.
namespace alea::app {

/// Text that is made each time it is shown.
using LiveText = std::function<QString()>;

[[nodiscard]] QString toText(const Message& message);

/// "16.67%", "< 0.01%" or "> 99.99%".
[[nodiscard]] QString percentText(Percent percent);
[[nodiscard]] QString percentText(const Probability& chance);
/// For a list: "17%", "< 1%" or "> 99%".
[[nodiscard]] QString wholePercentText(const Probability& chance);
/// For an axis: 0.25 is "25%" and 0.005 is "0.5%".
[[nodiscard]] QString roundPercentText(double share);

/// "1,679,616". A number of more than 15 digits is rounded to "6.53 × 10⁷⁷".
[[nodiscard]] QString countText(const mpz_class& count);
[[nodiscard]] QString countText(std::int64_t count);
/// "²⁰".
[[nodiscard]] QString superscript(std::size_t number);
/// "6 of 36", unreduced.
[[nodiscard]] QString fractionText(const Probability& chance);
/// "1 in 6", or "about 1 in 3.3". Empty for a chance of 0.
[[nodiscard]] QString oneInText(const Probability& chance);

/// Rounded half away from zero to at most `places` decimals: "7", "2.42", "−0.5".
[[nodiscard]] QString decimalText(const mpq_class& value, unsigned places = 2);
/// "7.00": trailing zeros stay, so that a column lines up.
[[nodiscard]] QString twoDecimalsText(const mpq_class& value);
/// "+3", "0" or "−3".
[[nodiscard]] QString signedText(std::int64_t value);

[[nodiscard]] std::filesystem::path toPath(const QString& path);
[[nodiscard]] QString fromPath(const std::filesystem::path& path);

} // namespace alea::app
