#pragma once

#include "engine/dsa/odds.h"

#include <vector>

namespace alea::dsa::detail {

/// Adds up ways by outcome.
class Tally {
public:
    explicit Tally(int maxResult) : ways_(kKinds * static_cast<std::size_t>(maxResult + 1)) {}

    void add(const CheckOutcome& outcome, int ways) {
        ways_[static_cast<std::size_t>(outcome.result) * kKinds +
              static_cast<std::size_t>(outcome.kind)] += ways;
    }

    [[nodiscard]] CheckOdds odds() const {
        std::vector<CheckOdds::Case> cases;
        cases.reserve(ways_.size() / 2 + 2);
        for (std::size_t slot = 0; slot < ways_.size(); ++slot) {
            if (ways_[slot] != 0) {
                const CheckOutcome outcome{static_cast<CheckOutcome::Kind>(slot % kKinds),
                                           static_cast<int>(slot / kKinds)};
                cases.push_back({outcome, ways_[slot]});
            }
        }
        return CheckOdds(std::move(cases));
    }

private:
    static constexpr std::size_t kKinds = 4;

    std::vector<int> ways_;
};

} // namespace alea::dsa::detail
