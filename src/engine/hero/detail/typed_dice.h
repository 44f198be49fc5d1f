#pragma once

#include "engine/random/generator.h"
#include "engine/text/numbers.h"

#include <optional>
#include <string_view>
#include <vector>

// Damage and healing as players type them: "+W6", "-2w6+4", "+1d6+1d3".
namespace alea::hero::detail {

inline constexpr Range kTypedFaceRange{1, 100};

struct TypedTerm {
    int sign = 1;
    int count = 0;
    /// None for a plain number.
    std::optional<int> sides{};
};

/// Every term has its sign, the first one too.
[[nodiscard]] Result<std::vector<TypedTerm>> readTypedTerms(std::string_view text);

struct TypedRoll {
    /// With the leading sign, which is for the whole sum. A sum below 0 counts as 0.
    int amount = 0;
    std::vector<int> faces;
};

[[nodiscard]] bool mentionsDice(std::string_view text);

/// A refusal leaves the generator as it was.
[[nodiscard]] Result<TypedRoll> rollTypedDice(std::string_view text, Generator& generator);

} // namespace alea::hero::detail
