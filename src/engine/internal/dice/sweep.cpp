#include "engine/internal/dice/sweep.h"

#include "engine/internal/dice/outline.h"
#include "engine/internal/footprint.h"
#include "engine/probability/statistics.h"
#include "engine/text/detail/catalogue.h"

#include <numeric>
#include <set>

namespace alea::dice {
namespace {

constexpr auto kSweepSize =
    ALEA_TEXT("Sweep", "A sweep takes up to %1 values, and this range has %2.");
constexpr auto kAtValue = ALEA_TEXT("Sweep", "With %1 = %2: %3");

/// The multiples within `range` of the least step of 1, 2, 5, 10, ... that leaves few enough.
std::vector<Outcome> spreadTargets(OutcomeRange range) {
    Outcome step = 1;
    for (int tried = 0; range.length() / static_cast<double>(step) >= kMaxSweepTargets; ++tried) {
        step = tried % 3 == 1 ? step / 2 * 5 : step * 2;
    }
    std::vector<Outcome> targets;
    const Outcome first = range.low / step;
    for (Outcome index = 0; index <= range.high / step - first; ++index) {
        if (const Outcome target = (first + index) * step;
            range.low <= target && target <= range.high) {
            targets.push_back(target);
        }
    }
    return targets;
}

std::vector<Outcome> chooseTargets(const std::vector<Distribution>& distributions) {
    std::set<Outcome> all;
    OutcomeRange bulk = bulkOf(distributions.front());
    for (const Distribution& one : distributions) {
        const auto some =
            one.outcomes().first(std::min<std::size_t>(one.size(), kMaxSweepTargets + 1));
        all.insert(some.begin(), some.end());
        bulk = bulk.joined(bulkOf(one));
    }
    return all.size() <= kMaxSweepTargets ? std::vector(all.begin(), all.end())
                                          : spreadTargets(bulk);
}

/// Works out one formula after the other, and keeps count of their progress and memory.
class Sweeper {
public:
    Sweeper(Sweep& sweep, const Control& control, std::size_t formulas)
        : sweep_(sweep), control_(control),
          points_(static_cast<double>(formulas * sweep.values.size())) {}

    Sweep::Curve curveOf(const std::string& text, ParseOptions options) {
        const std::size_t count = sweep_.values.size();
        if (!options.parameter) {
            Sweep::Curve level{std::vector(count, pointOf(text, options, 1))};
            done_ += static_cast<double>(count);
            return level;
        }
        Sweep::Curve curve;
        for (const Outcome value : sweep_.values) {
            options.parameter->value = value;
            const auto point = pointOf(text, options, 1 / static_cast<double>(count));
            curve.points.push_back(point ? point
                                         : refuse(kAtValue, {sweep_.name, value, point.error()}));
            ++done_;
        }
        return curve;
    }

private:
    Result<Sweep::Point> pointOf(const std::string& text, const ParseOptions& options,
                                 double share) {
        const auto progress = [&](double part) {
            if (control_.progress) {
                control_.progress((done_ + part) / points_);
            }
        };
        const auto reserve = [&](double bytes) {
            return !control_.reserve || control_.reserve(sweep_.bytes + bytes);
        };
        progress(0);
        const auto formula = Formula::parse(text, options);
        const auto evaluation =
            formula
                ? formula->evaluate({control_.stop, progress, control_.allowance * share, reserve})
                : std::unexpected(formula.error());
        if (!evaluation) {
            return std::unexpected(evaluation.error());
        }
        const Distribution& distribution = evaluation->distribution;
        sweep_.bytes += internal::footprint(distribution);
        sweep_.isCondition = sweep_.isCondition && outlineOf(*formula).isCondition;
        return Sweep::Point{distribution, statisticsOf(distribution).mean};
    }

    Sweep& sweep_;
    const Control& control_;
    double points_;
    double done_ = 0;
};

} // namespace

Result<Sweep> workOutSweep(const Scenario& scenario, const Control& control) {
    const auto [low, high] = scenario.variable.range();
    if (high - low >= kMaxSweepValues) {
        return refuse(kSweepSize, {kMaxSweepValues, high - low + 1});
    }
    Sweep sweep;
    sweep.name = scenario.variable.name;
    sweep.values.resize(static_cast<std::size_t>(high - low) + 1);
    std::iota(sweep.values.begin(), sweep.values.end(), low);

    Sweeper sweeper(sweep, control, scenario.setup.entries.size());
    std::vector<Distribution> distributions;
    for (const Entry& entry : scenario.setup.entries) {
        sweep.curves.push_back(sweeper.curveOf(entry.formula, scenario.optionsFor(entry)));
        for (const auto& point : sweep.curves.back().points) {
            if (point) {
                distributions.push_back(point->distribution);
            }
        }
    }
    if (distributions.empty()) {
        return std::unexpected(sweep.curves.front().points.front().error());
    }
    sweep.range = {std::ranges::min(distributions, {}, &Distribution::min).min(),
                   std::ranges::max(distributions, {}, &Distribution::max).max()};
    sweep.targets = chooseTargets(distributions);
    return sweep;
}

} // namespace alea::dice
