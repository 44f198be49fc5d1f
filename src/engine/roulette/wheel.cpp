#include "engine/roulette/wheel.h"

#include "engine/roulette/detail/messages.h"

#include <algorithm>
#include <cassert>
#include <numeric>

namespace alea::roulette {

Result<Wheel> Wheel::make(std::vector<int> weights) {
    if (const auto size = checkRange(Message(msg::kEntryCount), std::ssize(weights), kWheelSizes);
        !size) {
        return std::unexpected(size.error());
    }
    const auto [lightest, heaviest] = std::ranges::minmax(weights);
    for (const int extreme : {lightest, heaviest}) {
        if (const auto weight = checkRange(Message(msg::kWeight), extreme, kWheelWeights);
            !weight) {
            return std::unexpected(weight.error());
        }
    }
    if (heaviest == 0) {
        return refuse(msg::kAllZero);
    }
    return Wheel(std::move(weights));
}

Wheel::Wheel(std::vector<int> weights) : weights_(std::move(weights)), ends_(weights_.size()) {
    std::partial_sum(weights_.begin(), weights_.end(), ends_.begin());
}

int Wheel::firstRay(int entry) const {
    return ends_[static_cast<std::size_t>(entry)] - weight(entry);
}

int Wheel::entryAt(int ray) const {
    assert(0 <= ray && ray < rays());
    return static_cast<int>(std::ranges::upper_bound(ends_, ray) - ends_.begin());
}

int Wheel::drawRay(Generator& generator) const {
    return generator.between(0, rays() - 1);
}

} // namespace alea::roulette
