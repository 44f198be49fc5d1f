#include "engine/dice/detail/syntax/die.h"

#include "engine/dice/detail/limits.h"
#include "engine/random/generator.h"

#include <algorithm>
#include <utility>

namespace alea::dice::detail {
namespace {

/// Cuts each run into the faces below, at and above the condition's number, and keeps the pieces
/// on which the condition is as wanted.
std::vector<FaceRun> runsWhere(const std::vector<FaceRun>& runs, Condition condition, bool wanted) {
    std::vector<FaceRun> kept;
    for (const FaceRun& run : runs) {
        const auto take = [&](Wide from, Wide to) {
            from = std::max<Wide>(from, run.first);
            to = std::min<Wide>(to, run.last);
            if (from <= to && condition.holds(narrowed(from)) == wanted) {
                kept.push_back({narrowed(from), narrowed(to), run.weight});
            }
        };
        take(run.first, Wide{condition.number} - 1);
        take(condition.number, condition.number);
        take(Wide{condition.number} + 1, run.last);
    }
    return kept;
}

} // namespace

Die::Die(const std::vector<FaceRun>& runs) {
    // The places where the weight changes, and by how much.
    std::vector<std::pair<Wide, std::int64_t>> steps;
    for (const FaceRun& run : runs) {
        steps.emplace_back(run.first, run.weight);
        steps.emplace_back(Wide{run.last} + 1, -run.weight);
    }
    std::sort(steps.begin(), steps.end());

    Wide weight = 0;
    for (std::size_t i = 0; i + 1 < steps.size(); ++i) {
        weight += steps[i].second;
        const Wide size = steps[i + 1].first - steps[i].first;
        if (size == 0 || weight == 0) {
            continue;
        }
        if (faceCount_ + size > kMaxOutcomes) {
            fail(say::kTooManyOutcomes, {kMaxOutcomes});
        }
        faceCount_ = narrowed(faceCount_ + size);
        totalWeight_ = narrowed(totalWeight_ + size * weight);
        const FaceRun run{narrowed(steps[i].first), narrowed(steps[i + 1].first - 1),
                          narrowed(weight)};
        if (!runs_.empty() && runs_.back().last + 1 == run.first &&
            runs_.back().weight == run.weight) {
            runs_.back().last = run.last;
        } else {
            runs_.push_back(run);
        }
    }
}

Die Die::only(Condition condition) const {
    return Die(runsWhere(runs_, condition, true));
}

Die Die::without(std::span<const Condition> conditions) const {
    std::vector<FaceRun> rest = runs_;
    for (const Condition& condition : conditions) {
        rest = runsWhere(rest, condition, false);
    }
    return Die(rest);
}

Outcome Die::roll(Generator& generator) const {
    auto ticket =
        static_cast<std::int64_t>(generator.below(static_cast<std::uint64_t>(totalWeight_)));
    for (const FaceRun& run : runs_) {
        if (ticket < run.size() * run.weight) {
            return run.first + (run.weight == 1 ? ticket : ticket / run.weight);
        }
        ticket -= run.size() * run.weight;
    }
    std::unreachable();
}

} // namespace alea::dice::detail
