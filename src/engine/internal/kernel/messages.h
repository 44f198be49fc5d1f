#pragma once

#include "engine/text/detail/catalogue.h"

namespace alea::msg::kernel {

inline constexpr auto kOverflow =
    ALEA_TEXT("dice", "A value here is too large: it does not fit in 64 bits.");
inline constexpr auto kTooManyOutcomes =
    ALEA_TEXT("dice", "This can have more outcomes than the limit of %1.");
inline constexpr auto kTooMuchMemory = ALEA_TEXT(
    "dice",
    "The exact odds would need more memory than the limit of 1 GB. Try fewer or smaller dice.");
inline constexpr auto kMemoryInUse = ALEA_TEXT(
    "dice",
    "There is not enough memory left, since all formulas share it. Remove a large one, or try fewer or smaller dice.");
inline constexpr auto kTooMuchWork = ALEA_TEXT(
    "dice",
    "The exact odds would take more work than the limit of about 20 seconds. Try fewer or smaller dice.");
inline constexpr auto kStopped = ALEA_TEXT("dice", "The calculation was stopped.");

} // namespace alea::msg::kernel
