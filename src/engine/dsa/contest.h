#pragma once

#include "engine/dsa/attempt.h"
#include "engine/dsa/odds.h"

#include <optional>
#include <span>
#include <vector>

// Checks that several people make: against each other, or together.
namespace alea::dsa {

/// The side of an opposed check that a draw goes to.
enum class Passive { Nobody, Self, Opponent };
enum class Standing { Lose, Draw, Win };

struct OpposedOdds {
    Probability win;
    Probability draw;
    Probability lose;
};

[[nodiscard]] Standing oppose(const CheckOutcome& self, const CheckOutcome& opponent,
                              Passive passive = Passive::Nobody);
[[nodiscard]] OpposedOdds opposedOdds(const CheckOdds& self, const CheckOdds& opponent,
                                      Passive passive = Passive::Nobody);

/// The attempt's re-rolls with the chance to win against that outcome as their success, best first.
[[nodiscard]] std::vector<Reroll> rerollsAgainst(const Attempt& attempt,
                                                 const CheckOutcome& opponent,
                                                 Passive passive = Passive::Nobody);

struct GroupOdds {
    Probability allPass;
    Probability anyPasses;
    /// Somebody botches, which fails the group check for all.
    Probability botch;
    /// By total from 0: the chance that nobody botches and the results add up to at least that.
    std::vector<Probability> atLeast;
};

[[nodiscard]] GroupOdds groupOdds(std::span<const CheckOdds> members);

/// The members' results added up; nothing after a botch.
[[nodiscard]] std::optional<int> groupTotal(std::span<const CheckOutcome> members);

} // namespace alea::dsa
