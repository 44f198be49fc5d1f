#include "engine/internal/dice/sweep.h"

#include "engine/internal/dice/outcome_range.h"
#include "engine/internal/footprint.h"
#include "engine/probability/statistics.h"
#include "engine/text/detail/catalogue.h"

#include <set>

namespace alea::dice {
namespace {

constexpr auto kNoParameter = ALEA_TEXT(
    "Sweep",
    "Write a name such as n for the number that varies: d20+n, or in brackets within dice, (n)d6.");
constexpr auto kSweepEnd = ALEA_TEXT("Sweep", "Each end of the range");
constexpr auto kSweepSize =
    ALEA_TEXT("Sweep", "A sweep takes up to %1 values, and this range has %2.");
constexpr auto kAtValue = ALEA_TEXT("Sweep", "With %1 = %2: %3");

Result<std::vector<Outcome>> sweptValues(const SweepInputs& inputs) {
    for (const Outcome end : {inputs.from, inputs.to}) {
        if (const auto checked = checkRange(Message(kSweepEnd), end, kSweepRange); !checked) {
            return std::unexpected(checked.error());
        }
    }
    const Outcome count = std::abs(inputs.to - inputs.from) + 1;
    if (count > kMaxSweepValues) {
        return refuse(kSweepSize, {kMaxSweepValues, count});
    }
    std::vector<Outcome> values;
    values.reserve(static_cast<std::size_t>(count));
    for (Outcome step = 0; step < count; ++step) {
        values.push_back(inputs.from + (inputs.to < inputs.from ? -step : step));
    }
    return values;
}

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

Result<Distribution> evaluateAt(const std::string& text, const ParseOptions& options,
                                const Control& control) {
    const auto formula = Formula::parse(text, options);
    const auto evaluation = formula ? formula->evaluate(control) : std::unexpected(formula.error());
    if (evaluation) {
        return evaluation->distribution;
    }
    const Message& cause = evaluation.error();
    const Message refusal(kAtValue, {options.parameter->name, options.parameter->value, cause});
    return std::unexpected(cause.span() ? refusal.at(*cause.span()) : refusal);
}

} // namespace

Result<Sweep> workOutSweep(const SweepInputs& inputs, int depth, const Control& control) {
    const auto parameter = findParameter(inputs.formula, inputs.dialect);
    if (!parameter) {
        const auto plain = Formula::parse(inputs.formula, {inputs.dialect, depth});
        return plain ? refuse(kNoParameter) : std::unexpected(plain.error());
    }
    const auto values = sweptValues(inputs);
    if (!values) {
        return std::unexpected(values.error());
    }

    const double share = 1 / static_cast<double>(values->size());
    std::vector<Distribution> distributions;
    const auto progress = [&](double part) {
        if (control.progress) {
            control.progress((static_cast<double>(distributions.size()) + part) * share);
        }
    };
    double keptBytes = 0;
    const auto reserve = [&](double bytes) {
        return !control.reserve || control.reserve(keptBytes + bytes);
    };
    for (const Outcome value : *values) {
        progress(0);
        const auto distribution =
            evaluateAt(inputs.formula, {inputs.dialect, depth, Parameter{*parameter, value}},
                       {control.stop, progress, control.allowance * share, reserve});
        if (!distribution) {
            return std::unexpected(distribution.error());
        }
        distributions.push_back(*distribution);
        keptBytes += internal::footprint(*distribution);
    }

    Sweep sweep{inputs.formula, *parameter, inputs.comparison, chooseTargets(distributions), {}};
    // A column that is certain in every row says nothing.
    if (sweep.targets.size() > 1) {
        std::erase_if(sweep.targets, [&](Outcome target) {
            return std::ranges::all_of(distributions, [&](const Distribution& one) {
                return one.chance(inputs.comparison, target).isCertain();
            });
        });
    }
    for (std::size_t index = 0; index < distributions.size(); ++index) {
        Sweep::Row row{(*values)[index], statisticsOf(distributions[index]).mean, {}};
        for (const Outcome target : sweep.targets) {
            row.chances.push_back(distributions[index].chance(inputs.comparison, target));
        }
        sweep.rows.push_back(std::move(row));
    }
    return sweep;
}

} // namespace alea::dice
