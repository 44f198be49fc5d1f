#include "engine/dsa/cumulative.h"

#include "engine/dsa/detail/messages.h"
#include "engine/internal/dsa/edition.h"

#include <map>
#include <utility>

namespace alea::dsa {

Cumulative::Cumulative(const Check& check, int tries, int goal)
    : check_(check), tries_(tries), goal_(editionOf(check.rules).hasQuality ? kQualityGoal : goal) {
}

Result<Cumulative> Cumulative::begin(const Check& check, int tries, int goal) {
    if (!editionOf(check.rules).hasCombinedChecks) {
        return refuse(msg::kBasicLacksCumulative);
    }
    for (const auto& number : {checkRange(Message(msg::kTheTries), tries, kTriesRange),
                               checkRange(Message(msg::kTheGoal), goal, kGoalRange)}) {
        if (!number) {
            return std::unexpected(number.error());
        }
    }
    return Cumulative(check, tries, goal);
}

Check Cumulative::nextCheck() const {
    return checkAfter(progress_.failures);
}

Cumulative Cumulative::after(const CheckOutcome& outcome) const {
    Cumulative next = *this;
    if (!botched_ && total() < goal_ && triesMade_ < tries_) {
        ++next.triesMade_;
        next.botched_ = outcome.isBotch();
        next.progress_ = next.botched_ ? Progress() : advance(progress_, outcome);
    }
    return next;
}

Cumulative::Status Cumulative::status() const {
    if (botched_) {
        return Status::Botch;
    }
    if (total() >= goal_) {
        return Status::Success;
    }
    if (triesMade_ < tries_ && canBeTried(nextCheck())) {
        return Status::Running;
    }
    return isPartial(total()) ? Status::Partial : Status::Failure;
}

CumulativeOdds Cumulative::odds() const {
    CumulativeOdds result;
    result.successByTry.resize(static_cast<std::size_t>(tries_));
    if (const Status now = status(); now != Status::Running) {
        result.success = {now == Status::Success ? 1 : 0, 1};
        result.partial = {now == Status::Partial ? 1 : 0, 1};
        result.botch = {now == Status::Botch ? 1 : 0, 1};
        std::fill(result.successByTry.begin() + std::max(0, triesMade_ - 1),
                  result.successByTry.end(), result.success);
        return result;
    }

    // A check that cannot be tried counts as a certain failure, which leaves the total standing.
    std::map<int, CheckOdds> oddsByFailures{{progress_.failures, dsa::odds(nextCheck())}};
    const int waysPerTry = oddsByFailures.begin()->second.total();
    const auto oddsAfter = [&](int failures) -> const CheckOdds& {
        if (!oddsByFailures.contains(failures)) {
            const Check check = checkAfter(failures);
            oddsByFailures[failures] =
                canBeTried(check) ? dsa::odds(check) : CheckOdds({{{}, waysPerTry}});
        }
        return oddsByFailures[failures];
    };
    // The ways of each state of play that is still open: by failures, then by total.
    std::map<int, std::vector<mpz_class>> open;
    const auto waysOf = [&](Progress state) -> mpz_class& {
        const auto row = open.try_emplace(state.failures, static_cast<std::size_t>(goal_)).first;
        return row->second[static_cast<std::size_t>(state.total)];
    };

    waysOf(progress_) = 1;
    mpz_class all = 1;
    mpz_class successes;
    mpz_class botches;
    for (int made = triesMade_; made < tries_; ++made) {
        all *= waysPerTry;
        successes *= waysPerTry;
        botches *= waysPerTry;
        for (const auto& [failures, byTotal] : std::exchange(open, {})) {
            for (const auto& [outcome, ways] : oddsAfter(failures).cases()) {
                for (int total = 0; const mpz_class& from : byTotal) {
                    const Progress to = advance({total++, failures}, outcome);
                    if (from == 0) {
                        continue;
                    }
                    mpz_class& sum = outcome.isBotch()   ? botches
                                     : to.total >= goal_ ? successes
                                                         : waysOf(to);
                    mpz_addmul_ui(sum.get_mpz_t(), from.get_mpz_t(), static_cast<unsigned>(ways));
                }
            }
        }
        result.successByTry[static_cast<std::size_t>(made)] = {successes, all};
    }

    mpz_class partials;
    for (const auto& [failures, byTotal] : open) {
        for (int total = 0; const mpz_class& ways : byTotal) {
            if (isPartial(total++)) {
                partials += ways;
            }
        }
    }
    result.success = {successes, all};
    result.partial = {partials, all};
    result.botch = {botches, all};
    return result;
}

Check Cumulative::checkAfter(int failures) const {
    Check check = check_;
    check.penalty += failures;
    return check;
}

Cumulative::Progress Cumulative::advance(Progress from, const CheckOutcome& outcome) const {
    if (!editionOf(check_.rules).hasQuality) {
        return {from.total + outcome.result, 0};
    }
    if (outcome.isCritical()) {
        return {from.total + 2 * outcome.result, 0};
    }
    return {from.total + outcome.result, from.failures + (outcome.passed() ? 0 : 1)};
}

bool Cumulative::isPartial(int total) const {
    return editionOf(check_.rules).hasQuality && total >= kPartialQuality;
}

} // namespace alea::dsa
