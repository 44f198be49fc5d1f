#pragma once

#include "engine/text/message.h"

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace alea::program {

struct NamedText {
    /// Empty for a program that was never named.
    std::string name;
    std::string text;

    friend bool operator==(const NamedText&, const NamedText&) = default;
};

/// The stored format "alea-programs".
[[nodiscard]] Result<std::vector<NamedText>> readPrograms(std::string_view bytes);
[[nodiscard]] std::string writePrograms(std::span<const NamedText> programs);

} // namespace alea::program
