#include "app/dice/odds/contests.h"

#include "app/common/context.h"
#include "app/dice/dice_controller.h"

#include <algorithm>

namespace alea::app {

Contests::Contests(Context& context, const DiceController& controller)
    : notices_(context.notices()), job_(context) {
    connect(&controller, &DiceController::reportChanged, this,
            [this, &controller] { follow(controller.report().get()); });
}

std::optional<Duel> Contests::between(const DiceAnswer& first, const DiceAnswer& second) const {
    if (const auto found = known_.find({first.odds, second.odds}); found != known_.end()) {
        return found->second;
    }
    if (const auto found = known_.find({second.odds, first.odds}); found != known_.end()) {
        const auto& [win, tie, lose] = found->second.contest;
        return Duel{{lose, tie, win}, found->second.isAlike};
    }
    return std::nullopt;
}

void Contests::follow(const Report* report) {
    const std::span answers = report != nullptr ? report->answers : std::span<const DiceAnswer>();
    std::vector<Pair> pairs;
    for (auto first = answers.begin(); first != answers.end(); ++first) {
        for (auto second = first + 1; second != answers.end(); ++second) {
            pairs.emplace_back(first->odds, second->odds);
        }
    }
    if (pairs == pairs_) {
        return;
    }
    pairs_ = pairs;
    std::erase_if(known_,
                  [&](const auto& one) { return std::ranges::count(pairs, one.first) == 0; });
    std::erase_if(pairs, [&](const Pair& pair) { return known_.contains(pair); });
    job_.start<std::map<Pair, Duel>>(
        [pairs](const LatestJob::Control& control) {
            std::map<Pair, Duel> found;
            for (const Pair& pair : pairs) {
                if (!control.stopToken().stop_requested()) {
                    const Distribution& first = pair.first->distribution;
                    const Distribution& second = pair.second->distribution;
                    found[pair] = {contest(first, second), first == second};
                }
            }
            return found;
        },
        [this](Result<std::map<Pair, Duel>> found) {
            if (found) {
                known_.merge(*found);
                emit changed();
            } else {
                notices_.post({"dice/contests", [cause = found.error()] { return toText(cause); }});
            }
        });
}

} // namespace alea::app
