#include "engine/internal/combat/duel.h"
#include "engine/internal/combat/duel_side.h"

#include <algorithm>
#include <numeric>
#include <span>

namespace alea::combat {
namespace {

constexpr std::size_t kFewestRounds = 5;
constexpr double kLeftUndecided = 1e-9;
/// A state of one fighter that holds less than this is passed over. Most of a long duel's are.
constexpr double kNegligible = 1e-14;

/// Several of the striker's states go through the target's steps side by side, in registers.
constexpr std::size_t kLanes = 8;
using Lanes = std::array<double, kLanes>;

/// The chances of all states of a duel, pushed on blow by blow.
class DuelInProgress {
public:
    explicit DuelInProgress(const std::array<DuelSide, 2>& sides)
        : sides_(sides), strides_{sides[1].states.size(), 1},
          mass_(sides[0].states.size() * sides[1].states.size()) {
        mass_[0] = 1;
        for (std::size_t own = 0; own < 2; ++own) {
            sources_[own].resize(sides[own].states.size());
        }
    }

    /// Gives the chance that this blow ends the duel.
    double strike(std::size_t striker) {
        const std::size_t target = 1 - striker;
        findReached(target);
        hits_.resize(sides_[target].states.size() * DuelSide::kKinds);
        held_.assign(reached_.size(), 0);
        moving_ = 0;
        double down = 0;
        const std::span<const std::size_t> strikers = likely_[striker];
        for (std::size_t from = 0; from < strikers.size(); from += kLanes) {
            down += strikeFrom(striker,
                               strikers.subspan(from, std::min(kLanes, strikers.size() - from)));
        }
        likely_[target].clear();
        for (std::size_t i = 0; i < reached_.size(); ++i) {
            sources_[target][reached_[i]].clear();
            if (held_[i] >= kNegligible) {
                likely_[target].push_back(reached_[i]);
            }
        }
        return down;
    }

    /// The chance that the last blow was struck in a state that the duel can still leave.
    [[nodiscard]] double moving() const { return moving_; }

private:
    struct Source {
        /// In hits_.
        std::size_t place = 0;
        double chance = 0;
    };

    /// DuelSide::Chances for each lane.
    struct LaneChances {
        std::array<Lanes, DuelSide::kKinds> hit{};
        Lanes none{};
        /// 1 where either fighter can harm the other.
        Lanes moves{};
    };

    /// The target's likely states, and those that a hit leads to from there.
    void findReached(std::size_t target) {
        reached_ = likely_[target];
        for (const std::size_t from : likely_[target]) {
            for (const auto& [to, kind, chance] : sides_[target].states[from].steps) {
                if (sources_[target][to].empty()) {
                    reached_.push_back(to);
                }
                sources_[target][to].push_back({(from * DuelSide::kKinds) + kind, chance});
            }
        }
        std::ranges::sort(reached_);
        reached_.erase(std::ranges::unique(reached_).begin(), reached_.end());
    }

    void prepareLanes(std::size_t striker, std::span<const std::size_t> lanes) {
        const DuelSide& target = sides_[1 - striker];
        byForm_.assign(target.forms.size(), {});
        for (std::size_t lane = 0; lane < lanes.size(); ++lane) {
            const std::size_t own = sides_[striker].states[lanes[lane]].form;
            for (std::size_t form = 0; form < byForm_.size(); ++form) {
                const DuelSide::Chances& chances = target.chances[own][form];
                byForm_[form].hit[0][lane] = chances.hit[0];
                byForm_[form].hit[1][lane] = chances.hit[1];
                byForm_[form].none[lane] = chances.none;
                byForm_[form].moves[lane] =
                    chances.harm + sides_[striker].chances[form][own].harm > 0 ? 1 : 0;
            }
        }
    }

    double strikeFrom(std::size_t striker, std::span<const std::size_t> lanes) {
        const std::size_t target = 1 - striker;
        prepareLanes(striker, lanes);
        std::array<std::size_t, kLanes> offsets{};
        std::ranges::transform(lanes, offsets.begin(),
                               [&](std::size_t own) { return own * strides_[striker]; });
        Lanes down{};
        Lanes moving{};
        for (std::size_t i = 0; i < reached_.size(); ++i) {
            const std::size_t place = reached_[i];
            const DuelSide::State& state = sides_[target].states[place];
            const LaneChances& chances = byForm_[state.form];
            double* const cells = &mass_[place * strides_[target]];
            Lanes mass{};
            for (std::size_t lane = 0; lane < lanes.size(); ++lane) {
                mass[lane] = cells[offsets[lane]];
            }
            Lanes plain;
            Lanes critical;
            for (std::size_t lane = 0; lane < kLanes; ++lane) {
                plain[lane] = mass[lane] * chances.hit[0][lane];
                critical[lane] = mass[lane] * chances.hit[1][lane];
                down[lane] += (plain[lane] * state.down[0]) + (critical[lane] * state.down[1]);
                moving[lane] += mass[lane] * chances.moves[lane];
                mass[lane] *= chances.none[lane];
            }
            hits_[place * DuelSide::kKinds] = plain;
            hits_[(place * DuelSide::kKinds) + 1] = critical;
            mass = withArrivals(mass, sources_[target][place]);
            for (std::size_t lane = 0; lane < lanes.size(); ++lane) {
                cells[offsets[lane]] = mass[lane];
            }
            held_[i] += std::reduce(mass.begin(), mass.end());
        }
        moving_ += std::reduce(moving.begin(), moving.end());
        return std::reduce(down.begin(), down.end());
    }

    [[nodiscard]] Lanes withArrivals(Lanes mass, const std::vector<Source>& sources) const {
        for (const auto& [place, chance] : sources) {
            const Lanes& hit = hits_[place];
#pragma GCC unroll 8
            for (std::size_t lane = 0; lane < kLanes; ++lane) {
                mass[lane] += chance * hit[lane];
            }
        }
        return mass;
    }

    const std::array<DuelSide, 2>& sides_;
    std::array<std::size_t, 2> strides_;
    std::vector<double> mass_;
    /// Each side's states that are not negligible, in their order.
    std::array<std::vector<std::size_t>, 2> likely_{{{0}, {0}}};

    // These are of the blow at hand.
    std::vector<std::size_t> reached_;
    /// The chance of each of them after it.
    std::vector<double> held_;
    /// For each state of the target, the hits that lead to it.
    std::array<std::vector<std::vector<Source>>, 2> sources_;
    /// For each of the target's states, the chance of a hit of each kind there.
    std::vector<Lanes> hits_;
    std::vector<LaneChances> byForm_;
    double moving_ = 0;
};

} // namespace

Result<DuelEnds> duelEnds(const Duel& duel, const std::stop_token& stop) {
    const auto sides = sidesOf(duel);
    if (!sides) {
        return std::unexpected(sides.error());
    }
    const Probability aFirst = chanceToBeFirst(duel);
    DuelEnds ends(kFewestRounds);
    for (std::size_t first = 0; first < 2; ++first) {
        const double weight = (first == 0 ? aFirst : aFirst.complement()).toDouble();
        if (weight == 0) {
            continue;
        }
        DuelInProgress progress(*sides);
        for (std::size_t round = 0; round < kMostDuelRounds; ++round) {
            if (stop.stop_requested()) {
                return refuse(msg::kDuelStopped);
            }
            ends.resize(std::max(ends.size(), round + 1));
            for (const std::size_t striker : {first, 1 - first}) {
                ends[round][striker] += weight * progress.strike(striker);
            }
            if (round + 1 >= kFewestRounds && progress.moving() < kLeftUndecided) {
                break;
            }
        }
    }
    return ends;
}

std::vector<double> chancesOfLonger(const DuelEnds& ends) {
    std::vector<double> longer(ends.size());
    double later = 0;
    for (std::size_t round = ends.size(); round-- > 0;) {
        longer[round] = later;
        later += ends[round][0] + ends[round][1];
    }
    // Less than this is rounding, and would make a certain end look uncertain.
    if (const double beyond = 1 - later; beyond > kLeftUndecided) {
        std::ranges::for_each(longer, [beyond](double& chance) { chance += beyond; });
    }
    return longer;
}

} // namespace alea::combat
