#pragma once

#include "engine/internal/kernel/refusal.h"
#include "engine/internal/program/messages.h"

namespace alea::program {

namespace say = msg::program;
using kernel::fail;
using kernel::failAt;

inline constexpr std::int64_t kMaxCharacters = 200'000;
inline constexpr std::int64_t kMaxNesting = 200;
inline constexpr std::int64_t kMaxItems = 1'000'000;
inline constexpr std::int64_t kMaxDice = 1'000'000;
inline constexpr std::int64_t kMaxOutputs = 10'000;
inline constexpr std::int64_t kMaxOpenCalls = 2'000;
/// Half of a thread's stack. Only calls that each stand in many brackets come near it.
inline constexpr std::int64_t kMaxStackMegabytes = 4;
inline constexpr std::size_t kMaxNotes = 20;

} // namespace alea::program
