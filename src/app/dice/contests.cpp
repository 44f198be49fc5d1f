#include "app/dice/contests.h"

#include "app/dice/dice_controller.h"

#include <algorithm>

namespace alea::app {

Contests::Contests(const DiceController& controller) {
    connect(&controller, &DiceController::reportChanged, this,
            [this, &controller] { follow(*controller.report()); });
}

std::optional<Contest> Contests::between(const DiceAnswer& first, const DiceAnswer& second) const {
    if (const auto found = known_.find({first.odds, second.odds}); found != known_.end()) {
        return found->second;
    }
    if (const auto found = known_.find({second.odds, first.odds}); found != known_.end()) {
        return Contest{found->second.lose, found->second.tie, found->second.win};
    }
    return std::nullopt;
}

void Contests::follow(const Report& report) {
    std::vector<Pair> pairs;
    for (auto first = report.answers.begin(); first != report.answers.end(); ++first) {
        for (auto second = first + 1; second != report.answers.end(); ++second) {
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
    job_.start(
        [pairs](const LatestJob::Control& control) {
            std::map<Pair, Contest> found;
            for (const Pair& pair : pairs) {
                if (!control.stopToken().stop_requested()) {
                    found[pair] = contest(pair.first->distribution, pair.second->distribution);
                }
            }
            return found;
        },
        [this](std::map<Pair, Contest> found) {
            known_.merge(found);
            emit changed();
        });
}

} // namespace alea::app
