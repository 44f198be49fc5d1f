#include "engine/dsa/detail/single_roll.h"

#include "engine/dsa/detail/referee.h"
#include "engine/dsa/detail/tally.h"

#include <array>

namespace alea::dsa::detail {
namespace {

/// Rolls by what they cost beyond the cheapest roll, which is three 1s.
using CostCounts = std::array<int, 3UZ * kSides>;

CostCounts countByCost(const Referee& referee) {
    CostCounts counts{1};
    std::size_t used = 1;
    for (std::size_t die = 0; die < 3; ++die) {
        // The cheapest faces cost alike and each further one costs 1 more, so multiplying by the
        // die is a sum over a sliding window.
        const auto dearFaces =
            static_cast<std::size_t>(referee.cost(die, kSides) - referee.cost(die, 1));
        const int cheapFaces = kSides - static_cast<int>(dearFaces);
        const CostCounts before = counts;
        used += dearFaces;
        int window = 0;
        for (std::size_t cost = 0; cost < used; ++cost) {
            counts[cost] = cheapFaces * before[cost] + window;
            window += before[cost] - (cost >= dearFaces ? before[cost - dearFaces] : 0);
        }
    }
    return counts;
}

/// Visits, once each, the rolls in which at least two dice show one of `faces`.
template <typename Visit>
void forEachPair(Range faces, const Visit& visit) {
    for (int a = faces.min; a <= faces.max; ++a) {
        for (int b = faces.min; b <= faces.max; ++b) {
            for (int other = 1; other <= kSides; ++other) {
                visit({a, b, other});
                if (!faces.contains(other)) {
                    visit({a, other, b});
                    visit({other, a, b});
                }
            }
        }
    }
}

} // namespace

CheckOdds singleRollOdds(const Check& check) {
    const Referee referee(check);
    const int cheapest = referee.cost({1, 1, 1});
    CostCounts counts = countByCost(referee);
    Tally tally(resultRange(check).max);

    // Only the few rolls with a pair of 1s or of 20s depend on more than their cost.
    if (referee.hasCriticals()) {
        const auto judgeApart = [&](const Faces& faces) {
            --counts[static_cast<std::size_t>(referee.cost(faces) - cheapest)];
            tally.add(referee.outcome(faces), 1);
        };
        forEachPair({1, 1}, judgeApart);
        forEachPair({referee.botchFace(), kSides}, judgeApart);
    }
    for (std::size_t extra = 0; extra < counts.size(); ++extra) {
        if (counts[extra] != 0) {
            tally.add(referee.plainOutcome(cheapest + static_cast<int>(extra)), counts[extra]);
        }
    }
    return tally.odds();
}

} // namespace alea::dsa::detail
