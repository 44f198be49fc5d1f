#include "engine/internal/combat/duel.h"

#include "engine/internal/combat/duel_side.h"

namespace alea::combat {
namespace {

struct OrderOdds {
    /// Of the first to strike, and of the second.
    std::array<double, 2> wins{};
    double never = 0;
    double rounds = 0;
};

/// Passes the chance of arriving in each state on to the later ones. A state is left after a
/// geometric number of rounds, so one visit to each gives all the odds.
std::optional<OrderOdds> oddsInOrder(const DuelSide& first, const DuelSide& second,
                                     const std::stop_token& stop) {
    struct Arrivals {
        double firstToStrike = 0;
        double secondToStrike = 0;
    };
    const std::size_t width = second.states.size();
    std::vector<Arrivals> arrivals(first.states.size() * width);
    arrivals[0].firstToStrike = 1;

    OrderOdds odds;
    for (std::size_t row = 0; row < first.states.size(); ++row) {
        if (stop.stop_requested()) {
            return std::nullopt;
        }
        const DuelSide::State& one = first.states[row];
        // Short sums keep the rounding small.
        OrderOdds ofRow;
        for (std::size_t column = 0; column < width; ++column) {
            const DuelSide::State& two = second.states[column];
            const DuelSide::Chances& atSecond = second.chances[one.form][two.form];
            const DuelSide::Chances& atFirst = first.chances[two.form][one.form];
            const auto [early, late] = arrivals[(row * width) + column];
            const double leaves = atSecond.harm + (atSecond.none * atFirst.harm);
            if (leaves == 0) {
                ofRow.never += early + late;
                continue;
            }
            const double firstBlows = (early + (atFirst.none * late)) / leaves;
            const double secondBlows = late + (atSecond.none * firstBlows);
            ofRow.rounds += firstBlows;

            const std::array byFirst{firstBlows * atSecond.hit[0], firstBlows * atSecond.hit[1]};
            const std::array bySecond{secondBlows * atFirst.hit[0], secondBlows * atFirst.hit[1]};
            ofRow.wins[0] += (byFirst[0] * two.down[0]) + (byFirst[1] * two.down[1]);
            ofRow.wins[1] += (bySecond[0] * one.down[0]) + (bySecond[1] * one.down[1]);
            for (const auto& [to, kind, chance] : two.steps) {
                arrivals[(row * width) + to].secondToStrike += byFirst[kind] * chance;
            }
            for (const auto& [to, kind, chance] : one.steps) {
                arrivals[(to * width) + column].firstToStrike += bySecond[kind] * chance;
            }
        }
        odds = {{odds.wins[0] + ofRow.wins[0], odds.wins[1] + ofRow.wins[1]},
                odds.never + ofRow.never,
                odds.rounds + ofRow.rounds};
    }
    return odds;
}

} // namespace

Result<DuelOdds> duelOdds(const Duel& duel, const std::stop_token& stop) {
    const auto sides = sidesOf(duel);
    if (!sides) {
        return std::unexpected(sides.error());
    }
    DuelOdds odds{.aFirst = chanceToBeFirst(duel)};
    double rounds = 0;
    for (std::size_t first = 0; first < 2; ++first) {
        const double weight = (first == 0 ? odds.aFirst : odds.aFirst.complement()).toDouble();
        if (weight == 0) {
            continue;
        }
        const auto inOrder = oddsInOrder((*sides)[first], (*sides)[1 - first], stop);
        if (!inOrder) {
            return refuse(msg::kDuelStopped);
        }
        odds.aWins += weight * inOrder->wins[first];
        odds.bWins += weight * inOrder->wins[1 - first];
        odds.never += weight * inOrder->never;
        rounds += weight * inOrder->rounds;
    }
    // They add up to 1 but for rounding, and what is certain shall read 1.
    const double all = odds.aWins + odds.bWins + odds.never;
    for (double* chance : {&odds.aWins, &odds.bWins, &odds.never}) {
        *chance /= all;
    }
    if (odds.never == 0) {
        odds.meanRounds = rounds;
    }
    return odds;
}

} // namespace alea::combat
