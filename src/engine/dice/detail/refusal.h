#pragma once

#include "engine/text/detail/dice_messages.h"
#include "engine/text/message.h"

#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

namespace alea::dice::detail {

namespace say = msg::dice;

inline constexpr std::int64_t kMaxCharacters = 2'000;
inline constexpr std::int64_t kMaxNesting = 64;
inline constexpr std::int64_t kMaxDice = 10'000;
inline constexpr std::int64_t kMaxOutcomes = 1'000'000;

/// Unwinds a deep parse, evaluation or roll. Formula turns it into a Result: none leaves the
/// engine.
struct Refusal {
    Message cause;
};

/// For code that does not know the place; a caller adds it with placedAt().
[[noreturn]] inline void fail(Template cause, std::vector<Message::Argument> arguments = {}) {
    throw Refusal{Message(cause, std::move(arguments))};
}

[[noreturn]] inline void failAt(Span span, Template cause,
                                std::vector<Message::Argument> arguments = {}) {
    throw Refusal{Message(cause, std::move(arguments)).at(span)};
}

inline void checkRepeatCount(std::int64_t count, Span span) {
    if (count < 0) {
        failAt(span, say::kNegativeCount, {count});
    }
}

inline void checkDiceCount(std::int64_t count, Span span) {
    checkRepeatCount(count, span);
    if (count > kMaxDice) {
        failAt(span, say::kTooManyDice, {kMaxDice});
    }
}

/// Runs `work`, and points a refusal that has no place yet at `span`.
template <typename Work>
auto placedAt(Span span, Work&& work) {
    try {
        return std::forward<Work>(work)();
    } catch (Refusal& refusal) {
        if (!refusal.cause.span()) {
            refusal.cause = refusal.cause.at(span);
        }
        throw;
    }
}

} // namespace alea::dice::detail
