#include "engine/internal/dice/experiment.h"

#include "engine/internal/dice/outcome_range.h"
#include "engine/text/detail/catalogue.h"

#include <algorithm>
#include <cmath>

namespace alea::dice {
namespace {

constexpr auto kTooManyRolls =
    ALEA_TEXT("Experiment", "An experiment holds up to ten million rolls. Start again for more.");

constexpr int kCoursePoints = 400;
/// Few enough that even the slowest formula is soon asked whether to go on.
constexpr int kRollsAtATime = 32;

} // namespace

Experiment::Experiment(Formula formula, Distribution distribution, std::uint64_t seed)
    : formula_(std::move(formula)), distribution_(std::move(distribution)), generator_(seed),
      counts_(distribution_.size()) {}

Result<void> Experiment::roll(int count, const std::function<bool()>& goesOn) {
    if (count > kMaxExperimentRolls - size_) {
        return refuse(kTooManyRolls);
    }
    const auto outcomes = distribution_.outcomes();
    const bool hasGaps = std::cmp_not_equal(static_cast<std::uint64_t>(outcomes.back()) -
                                                static_cast<std::uint64_t>(outcomes.front()),
                                            outcomes.size() - 1);
    Batch batch;
    const auto note = [&](Outcome total) {
        batch.push_back(static_cast<std::uint32_t>(
            hasGaps ? std::ranges::lower_bound(outcomes, total) - outcomes.begin()
                    : total - outcomes.front()));
    };
    for (int left = count - 1; left > 0 && (!goesOn || goesOn()); left -= kRollsAtATime) {
        const auto totals = formula_.rollTotals(generator_, std::min(left, kRollsAtATime));
        if (!totals) {
            return std::unexpected(totals.error());
        }
        std::ranges::for_each(*totals, note);
    }
    auto last = formula_.roll(generator_);
    if (!last) {
        return std::unexpected(last.error());
    }
    note(last->total);
    for (const std::uint32_t index : batch) {
        ++counts_.at(index);
    }
    size_ += static_cast<int>(batch.size());
    batch.shrink_to_fit();
    batches_.push_back(std::make_shared<const Batch>(std::move(batch)));
    last_ = std::make_shared<const Roll>(std::move(*last));
    return {};
}

Tally Experiment::tally(Comparison comparison, Outcome target, int seriesLength) const {
    const auto [first, end] = placesMeeting(distribution_, comparison, target);
    const int stride = std::max(size_ / kCoursePoints, 1);

    Tally tally;
    int misses = 0;
    int nextPoint = 1;
    int seriesEnd = seriesLength;
    for (const auto& batch : batches_) {
        for (const std::uint32_t index : *batch) {
            const int hit = first <= index && index < end ? 1 : 0;
            for (std::size_t spell = 0; spell < kDrySpells.size(); ++spell) {
                const int isDue = misses >= kDrySpells[spell] ? 1 : 0;
                tally.afterMisses[spell].tries += isDue;
                tally.afterMisses[spell].hits += isDue * hit;
            }
            misses = (misses + 1) * (1 - hit);
            tally.all.hits += hit;
            if (++tally.all.tries == seriesEnd) {
                ++tally.series.tries;
                tally.series.hits += misses < seriesLength ? 1 : 0;
                seriesEnd += seriesLength;
            }
            if (tally.all.tries == nextPoint) {
                tally.course.push_back(tally.all);
                nextPoint = std::min(nextPoint + stride, size_);
            }
        }
    }
    return tally;
}

double shareMargin(double chance, double rolls) {
    return 2 * std::sqrt(chance * (1 - chance) / rolls);
}

} // namespace alea::dice
