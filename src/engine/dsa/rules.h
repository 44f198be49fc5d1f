#pragma once

#include "engine/text/numbers.h"

#include <array>
#include <cstddef>

namespace alea::dsa {

enum class Rules { Basic, Dsa41, Dsa5 };

/// In the order of the sheet: MU KL IN CH FF GE KO KK.
enum class Attribute {
    Courage,
    Sagacity,
    Intuition,
    Charisma,
    Dexterity,
    Agility,
    Constitution,
    Strength,
};
inline constexpr std::size_t kAttributeCount = 8;

inline constexpr Range kAttributeRange{1, 30};
inline constexpr Range kModifierRange{-30, 30};
inline constexpr Range kFaceRange{1, 20};

[[nodiscard]] constexpr Range valueRange(Rules rules) {
    return {rules == Rules::Dsa41 ? -20 : 0, 50};
}

/// The three dice of a check.
using Faces = std::array<int, 3>;

struct Traits {
    bool clumsy = false;
    bool fixedMatrix = false;
    bool aptitude = false;
    bool incompetent = false;

    friend bool operator==(const Traits&, const Traits&) = default;
};

} // namespace alea::dsa
