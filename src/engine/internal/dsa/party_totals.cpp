#include "engine/internal/dsa/party_totals.h"

#include "engine/internal/big_integer.h"
#include "engine/internal/dsa/edition.h"

#include <algorithm>

namespace alea::hero {
namespace {

/// The same odds with every pass worth 1, so that a group's total counts who passed.
dsa::CheckOdds passOrFail(const dsa::CheckOdds& odds) {
    const int passes = static_cast<int>(internal::toInt64(odds.success().ways()));
    using enum dsa::CheckOutcome::Kind;
    return dsa::CheckOdds({{{Failure, 0}, odds.total() - passes}, {{Pass, 1}, passes}});
}

} // namespace

PartyTotals partyTotals(const PartyOdds& odds, dsa::Rules rules, const CheckSubject& subject,
                        std::optional<int> goal) {
    std::vector<dsa::CheckOdds> passes;
    for (const auto& own : odds.members) {
        if (own) {
            passes.push_back(passOrFail(*own));
        }
    }
    PartyTotals totals;
    totals.counted = static_cast<int>(passes.size());
    totals.allPass = odds.group.allPass;
    totals.anyPasses = odds.group.anyPasses;
    totals.addsResults =
        dsa::editionOf(rules).hasCombinedChecks && std::holds_alternative<std::string>(subject);
    totals.atLeast = totals.addsResults ? odds.group.atLeast : dsa::groupOdds(passes).atLeast;
    totals.goal = goal;
    if (goal && *goal < std::ssize(totals.atLeast)) {
        totals.reachesGoal = totals.atLeast[static_cast<std::size_t>(std::max(0, *goal))];
    }
    return totals;
}

PartyTally partyTally(const PartyTotals& totals, std::vector<dsa::CheckOutcome> rolled,
                      std::size_t unable) {
    rolled.resize(rolled.empty() ? 0 : rolled.size() + unable);
    PartyTally tally;
    tally.rolled = static_cast<int>(rolled.size());
    tally.passed = static_cast<int>(std::ranges::count_if(rolled, &dsa::CheckOutcome::passed));
    tally.total = totals.addsResults ? dsa::groupTotal(rolled) : tally.passed;
    if (totals.goal && (!tally.total || tally.rolled == totals.counted)) {
        tally.reachesGoal = tally.total >= totals.goal;
    }
    return tally;
}

} // namespace alea::hero
