#pragma once

#include "engine/text/message.h"

#include <string>
#include <string_view>
#include <vector>

namespace alea::program {

struct Callable {
    /// As a call has it, with capitals for the arguments: "highest N of DICE".
    std::string call;
    /// Only a built-in has one.
    std::optional<Message> help = std::nullopt;
};

/// The functions that a text defines, which need not parse, and then the built-ins.
[[nodiscard]] std::vector<Callable> callablesIn(std::string_view text);

} // namespace alea::program
