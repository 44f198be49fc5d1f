#pragma once

#include <string>

namespace alea::app {

/// `name`, or if that is taken, `name` with the first free number from 2.
template <typename IsTaken>
[[nodiscard]] std::string unusedName(const std::string& name, const IsTaken& isTaken) {
    std::string candidate = name;
    for (int number = 2; isTaken(candidate); ++number) {
        candidate = name + ' ' + std::to_string(number);
    }
    return candidate;
}

} // namespace alea::app
