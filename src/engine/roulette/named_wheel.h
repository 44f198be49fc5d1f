#pragma once

#include "engine/roulette/wheel.h"

#include <string>
#include <string_view>
#include <vector>

/// A wheel of one's own, spun with no bids.
namespace alea::roulette {

inline constexpr int kLongestName = 500;
inline constexpr std::size_t kLongestHistory = 1000;

struct Entry {
    std::string name;
    int weight = 1;
    /// Taken off the wheel until it is put back. It keeps its weight for then.
    bool removed = false;

    friend bool operator==(const Entry&, const Entry&) = default;
};

struct NamedWheel {
    std::string title;
    std::vector<Entry> entries;
    /// The names of the latest winners, oldest first.
    std::vector<std::string> history;

    friend bool operator==(const NamedWheel&, const NamedWheel&) = default;
};

/// Refuses a name that is empty, too long or more than a line of UTF-8.
[[nodiscard]] Result<void> checkName(std::string_view name);

/// The wheel on which a removed entry has no ray. Refuses a bad name as well as bad weights.
[[nodiscard]] Result<Wheel> wheelOf(const std::vector<Entry>& entries);

/// Draws a ray of wheelOf(named.entries) and adds its entry to the history.
[[nodiscard]] Result<int> spin(NamedWheel& named, Generator& generator);

/// Takes an entry off the wheel, unless that would leave it without a ray.
[[nodiscard]] Result<void> removeEntry(NamedWheel& named, int entry);
void putAllBack(NamedWheel& named);

} // namespace alea::roulette
