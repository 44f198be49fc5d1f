#pragma once

#include "engine/dsa/rules.h"
#include "engine/text/message.h"

#include <array>

namespace alea::dsa {

/// A talent check on three d20. Odds and verdicts expect one that validate() accepts.
struct Check {
    Rules rules = Rules::Basic;
    std::array<int, 3> attributes{8, 8, 8};
    int value = 0;
    /// Positive is harder in 4.1 and easier in 5.
    int modifier = 0;
    /// Each attribute's own modifier, in 5.
    std::array<int, 3> shifts{};
    bool specialised = false;
    /// What burdens the hero, never below 0: eBE in 4.1, the conditions in 5.
    int penalty = 0;
    bool incapacitated = false;
    Traits traits{};

    friend bool operator==(const Check&, const Check&) = default;
};

/// What the dice meet once everything is counted.
struct Effective {
    std::array<int, 3> targets{};
    /// The points that pay for what the dice overshoot.
    int pool = 0;
    /// The talent value with its specialisation.
    int value = 0;

    friend bool operator==(const Effective&, const Effective&) = default;
};

inline constexpr Range kPenaltyRange{0, 999};
inline constexpr int kSpecialisationBonus = 2;
inline constexpr int kMaxQuality = 6;

/// Refuses a number out of range, and anything that the check's rules lack.
[[nodiscard]] Result<void> validate(const Check& check);

[[nodiscard]] Effective effective(const Check& check);

/// Says why the check cannot be tried, if so. Its chance is then 0.
[[nodiscard]] Result<void> canBeTried(const Check& check);

/// The points left, TaP* or QS that a pass may give.
[[nodiscard]] Range resultRange(const Check& check);

/// 1 if a positive modifier makes a check easier, -1 if harder, 0 if the rules have none.
[[nodiscard]] constexpr int easingSign(Rules rules) {
    if (rules == Rules::Basic) {
        return 0;
    }
    return rules == Rules::Dsa5 ? 1 : -1;
}

} // namespace alea::dsa
