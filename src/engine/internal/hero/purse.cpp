#include "engine/internal/hero/purse.h"

#include <algorithm>
#include <cstdint>

namespace alea::hero {

std::optional<Purse> payFrom(Purse purse, std::size_t coin, int count) {
    constexpr std::array<std::int64_t, 4> kWorth{1000, 100, 10, 1};
    std::int64_t owed = count * kWorth.at(coin);
    for (std::size_t step = 0; step < purse.size() && owed > 0; ++step) {
        const std::size_t place = step <= coin ? coin - step : step;
        const std::int64_t given =
            std::min<std::int64_t>(purse[place], (owed + kWorth[place] - 1) / kWorth[place]);
        purse[place] -= static_cast<int>(given);
        owed -= given * kWorth[place];
    }
    if (owed > 0) {
        return std::nullopt;
    }
    for (std::size_t place = 0; place < purse.size(); ++place) {
        purse[place] += static_cast<int>(-owed / kWorth[place]);
        owed %= kWorth[place];
    }
    return purse;
}

} // namespace alea::hero
