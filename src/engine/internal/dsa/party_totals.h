#pragma once

#include "engine/hero/party_check.h"

namespace alea::hero {

/// What the members who count may reach together.
struct PartyTotals {
    int counted = 0;
    Probability allPass;
    Probability anyPasses;
    /// Whether QS or TaP* add up to a group check. Otherwise the total is how many heroes pass.
    bool addsResults = false;
    /// By total from 0: the chance to reach it.
    std::vector<Probability> atLeast;
    std::optional<int> goal;
    /// Means nothing without a goal.
    Probability reachesGoal;
};

[[nodiscard]] PartyTotals partyTotals(const PartyOdds& odds, dsa::Rules rules,
                                      const CheckSubject& subject, std::optional<int> goal);

/// How the dice fell so far.
struct PartyTally {
    int rolled = 0;
    int passed = 0;
    /// What PartyTotals::atLeast is about; nothing after a botch in a group check.
    std::optional<int> total;
    /// Nothing without a goal, and while it is undecided.
    std::optional<bool> reachesGoal;
};

/// The members who are `unable` to try fail, once anybody has rolled.
[[nodiscard]] PartyTally partyTally(const PartyTotals& totals,
                                    std::vector<dsa::CheckOutcome> rolled, std::size_t unable);

} // namespace alea::hero
