#pragma once

#include "engine/internal/kernel/messages.h"
#include "engine/text/message.h"

#include <cstdint>
#include <utility>
#include <vector>

namespace alea::kernel {

inline constexpr std::int64_t kMaxOutcomes = 1'000'000;

/// Unwinds a deep parse, evaluation or roll. A front end turns it into a Result: none leaves the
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

} // namespace alea::kernel
