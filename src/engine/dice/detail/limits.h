#pragma once

#include "engine/dice/detail/messages.h"
#include "engine/internal/kernel/refusal.h"

namespace alea::dice::detail {

namespace say = msg::dice;

inline constexpr std::int64_t kMaxCharacters = 2'000;
inline constexpr std::int64_t kMaxNesting = 64;
inline constexpr std::int64_t kMaxDice = 10'000;

inline void checkRepeatCount(std::int64_t count, Span span) {
    if (count < 0) {
        kernel::failAt(span, say::kNegativeCount, {count});
    }
}

inline void checkDiceCount(std::int64_t count, Span span) {
    checkRepeatCount(count, span);
    if (count > kMaxDice) {
        kernel::failAt(span, say::kTooManyDice, {kMaxDice});
    }
}

} // namespace alea::dice::detail
