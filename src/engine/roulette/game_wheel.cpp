#include "engine/roulette/game_wheel.h"

#include "engine/roulette/detail/messages.h"

#include <algorithm>

namespace alea::roulette {
namespace {

Result<int> checkGameSize(std::int64_t size) {
    return checkRange(Message(msg::kNumberCount), size, kGameSizes);
}

std::string_view withoutLeadingZeros(std::string_view digits) {
    return digits.substr(std::min(digits.find_first_not_of('0'), digits.size()));
}

} // namespace

Result<Wheel> gameWheel(std::vector<int> weights) {
    if (const auto size = checkGameSize(std::ssize(weights)); !size) {
        return std::unexpected(size.error());
    }
    for (const int weight : weights) {
        if (const auto digit = checkRange(Message(msg::kGameWeight), weight, kGameWeights);
            !digit) {
            return std::unexpected(digit.error());
        }
    }
    return Wheel::make(std::move(weights));
}

Result<Wheel> randomWheel(int size, std::uint64_t seed) {
    if (const auto allowed = checkGameSize(size); !allowed) {
        return std::unexpected(allowed.error());
    }
    Generator generator(~seed);
    std::vector<int> weights(static_cast<std::size_t>(size));
    while (std::ranges::max(weights) == 0) {
        for (int& weight : weights) {
            weight = generator.between(kGameWeights.min, kGameWeights.max);
        }
    }
    return Wheel::make(std::move(weights));
}

std::string distOf(const Wheel& wheel) {
    std::string digits;
    for (int number = wheel.size() - 1; number >= 0; --number) {
        digits += std::to_string(wheel.weight(number));
    }
    return std::string(withoutLeadingZeros(digits));
}

Result<Wheel> wheelFromDist(int size, std::string_view dist) {
    if (const auto allowed = checkGameSize(size); !allowed) {
        return std::unexpected(allowed.error());
    }
    const std::string_view typed = trimmed(dist);
    const std::string_view digits = withoutLeadingZeros(typed);
    if (typed.empty() || std::ssize(digits) > size ||
        digits.find_first_not_of("0123456789") != std::string_view::npos) {
        return refuse(msg::kBadDist, {size, std::string(dist)});
    }
    std::vector<int> weights(static_cast<std::size_t>(size));
    std::transform(digits.rbegin(), digits.rend(), weights.begin(),
                   [](char digit) { return digit - '0'; });
    return Wheel::make(std::move(weights));
}

} // namespace alea::roulette
