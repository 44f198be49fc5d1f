#include "engine/text/numbers.h"

#include "engine/text/detail/catalogue.h"

#include <charconv>
#include <string>

namespace alea {
namespace {

constexpr auto kOutOfRange = ALEA_TEXT("engine", "%1 must be from %2 to %3, not %4.");
constexpr auto kNotAWholeNumber =
    ALEA_TEXT("engine", "%1 must be a whole number from %2 to %3, not “%4”.");

} // namespace

Result<int> checkRange(const Message& what, std::int64_t value, Range range) {
    if (!range.contains(value)) {
        return refuse(kOutOfRange, {what, range.min, range.max, value});
    }
    return static_cast<int>(value);
}

Result<int> parseInteger(const Message& what, std::string_view text, Range range) {
    constexpr std::string_view kTypographicMinus = "−";
    std::string digits(trimmed(text));
    if (digits.starts_with(kTypographicMinus)) {
        digits.replace(0, kTypographicMinus.size(), "-");
    } else if (digits.starts_with('+') && !digits.starts_with("+-")) {
        digits.erase(0, 1);
    }

    std::int64_t value = 0;
    const char* const end = digits.data() + digits.size();
    const auto [stop, error] = std::from_chars(digits.data(), end, value);
    if (error != std::errc() || stop != end) {
        return refuse(kNotAWholeNumber, {what, range.min, range.max, std::string(text)});
    }
    return checkRange(what, value, range);
}

std::string_view trimmed(std::string_view text) {
    constexpr std::string_view kSpace = " \t\r\n\v\f";
    const std::size_t first = text.find_first_not_of(kSpace);
    if (first == std::string_view::npos) {
        return {};
    }
    return text.substr(first, text.find_last_not_of(kSpace) - first + 1);
}

} // namespace alea
