#pragma once

#include "engine/text/message.h"

#include <cstdint>
#include <string_view>

namespace alea {

/// The allowed values of an input, both ends included.
struct Range {
    int min = 0;
    int max = 0;

    [[nodiscard]] constexpr bool contains(std::int64_t value) const {
        return min <= value && value <= max;
    }
};

/// Refuses a value outside the range. `what` names the input and opens the sentence.
[[nodiscard]] Result<int> checkRange(const Message& what, std::int64_t value, Range range);

/// Reads a decimal whole number with an optional sign and surrounding spaces.
[[nodiscard]] Result<int> parseInteger(const Message& what, std::string_view text, Range range);

/// The text without the ASCII white space at its ends.
[[nodiscard]] std::string_view trimmed(std::string_view text);

} // namespace alea
