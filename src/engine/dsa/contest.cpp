#include "engine/dsa/contest.h"

#include "engine/dsa/detail/referee.h"
#include "engine/internal/big_integer.h"

#include <limits>
#include <utility>

namespace alea::dsa {
namespace {

int rankOf(const CheckOutcome& outcome) {
    if (outcome.isCritical()) {
        return std::numeric_limits<int>::max();
    }
    return outcome.isBotch() ? -1 : outcome.result;
}

/// The ways of each total with one more member, who does not botch.
std::vector<mpz_class> withMember(const std::vector<mpz_class>& byTotal, const CheckOdds& member) {
    std::vector<mpz_class> sums;
    for (const auto& [outcome, ways] : member.cases()) {
        if (outcome.isBotch()) {
            continue;
        }
        const auto result = static_cast<std::size_t>(outcome.result);
        sums.resize(std::max(sums.size(), byTotal.size() + result));
        for (std::size_t total = 0; total < byTotal.size(); ++total) {
            mpz_addmul_ui(sums[total + result].get_mpz_t(), byTotal[total].get_mpz_t(),
                          static_cast<unsigned>(ways));
        }
    }
    return sums;
}

} // namespace

Standing oppose(const CheckOutcome& self, const CheckOutcome& opponent, Passive passive) {
    if (rankOf(self) != rankOf(opponent)) {
        return rankOf(self) > rankOf(opponent) ? Standing::Win : Standing::Lose;
    }
    if (passive == Passive::Nobody) {
        return Standing::Draw;
    }
    return passive == Passive::Self ? Standing::Win : Standing::Lose;
}

OpposedOdds opposedOdds(const CheckOdds& self, const CheckOdds& opponent, Passive passive) {
    std::array<std::int64_t, 3> ways{};
    for (const CheckOdds::Case& mine : self.cases()) {
        for (const CheckOdds::Case& theirs : opponent.cases()) {
            const Standing standing = oppose(mine.outcome, theirs.outcome, passive);
            ways[static_cast<std::size_t>(standing)] += std::int64_t{mine.ways} * theirs.ways;
        }
    }
    const auto chanceOf = [&](Standing standing) {
        return Probability(internal::toBig(ways[static_cast<std::size_t>(standing)]),
                           mpz_class(self.total()) * opponent.total());
    };
    return {chanceOf(Standing::Win), chanceOf(Standing::Draw), chanceOf(Standing::Lose)};
}

std::vector<Reroll> rerollsAgainst(const Attempt& attempt, const CheckOutcome& opponent,
                                   Passive passive) {
    const detail::Referee referee(attempt.check());
    const bool lowerCounts = attempt.next() == Attempt::Next::Aptitude;
    std::vector<Reroll> choices = attempt.rerolls();
    for (Reroll& choice : choices) {
        int rolls = 1;
        for (std::size_t die = 0; die < choice.dice.size(); ++die) {
            rolls *= detail::kSides;
        }
        int wins = 0;
        for (int roll = 0; roll < rolls; ++roll) {
            Faces faces = attempt.verdict().faces;
            for (int digits = roll; const std::size_t die : choice.dice) {
                const int face = (digits % detail::kSides) + 1;
                faces[die] = lowerCounts ? std::min(faces[die], face) : face;
                digits /= detail::kSides;
            }
            wins += oppose(referee.outcome(faces), opponent, passive) == Standing::Win ? 1 : 0;
        }
        choice.success = Probability(wins, rolls);
    }
    std::ranges::stable_sort(
        choices, [](const Reroll& a, const Reroll& b) { return a.success > b.success; });
    return choices;
}

GroupOdds groupOdds(std::span<const CheckOdds> members) {
    mpz_class all = 1;
    mpz_class allPass = 1;
    mpz_class allFail = 1;
    std::vector<mpz_class> byTotal{1};
    for (const CheckOdds& member : members) {
        const mpz_class passes = member.success().ways();
        all *= member.total();
        allPass *= passes;
        allFail *= member.total() - passes;
        byTotal = withMember(byTotal, member);
    }

    std::vector<Probability> atLeast(byTotal.size());
    mpz_class unbotched;
    for (std::size_t total = byTotal.size(); total-- > 0;) {
        unbotched += byTotal[total];
        atLeast[total] = {unbotched, all};
    }
    return {.allPass = {allPass, all},
            .anyPasses = {all - allFail, all},
            .botch = {all - unbotched, all},
            .atLeast = std::move(atLeast)};
}

std::optional<int> groupTotal(std::span<const CheckOutcome> members) {
    int total = 0;
    for (const CheckOutcome& member : members) {
        if (member.isBotch()) {
            return std::nullopt;
        }
        total += member.result;
    }
    return total;
}

} // namespace alea::dsa
