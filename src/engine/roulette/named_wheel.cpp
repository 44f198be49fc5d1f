#include "engine/roulette/named_wheel.h"

#include "engine/internal/decoding.h"
#include "engine/roulette/detail/messages.h"

#include <algorithm>

namespace alea::roulette {

Result<void> checkName(std::string_view name) {
    const auto characters = std::ranges::count_if(name, [](char c) { return (c & 0xC0) != 0x80; });
    const bool hasControl = std::ranges::any_of(name, [](unsigned char c) { return c < ' '; });
    if (trimmed(name).empty() || characters > kLongestName || hasControl ||
        !internal::isUtf8(name)) {
        return refuse(msg::kBadEntryName, {kLongestName});
    }
    return {};
}

Result<Wheel> wheelOf(const std::vector<Entry>& entries) {
    std::vector<int> weights;
    for (const Entry& entry : entries) {
        if (const auto name = checkName(entry.name); !name) {
            return std::unexpected(name.error());
        }
        if (const auto weight = checkRange(Message(msg::kWeight), entry.weight, kWheelWeights);
            !weight) {
            return std::unexpected(weight.error());
        }
        weights.push_back(entry.removed ? 0 : entry.weight);
    }
    return Wheel::make(std::move(weights));
}

Result<int> spin(NamedWheel& named, Generator& generator) {
    const auto wheel = wheelOf(named.entries);
    if (!wheel) {
        return std::unexpected(wheel.error());
    }
    const int ray = wheel->drawRay(generator);
    named.history.push_back(named.entries[static_cast<std::size_t>(wheel->entryAt(ray))].name);
    if (named.history.size() > kLongestHistory) {
        named.history.erase(named.history.begin());
    }
    return ray;
}

Result<void> removeEntry(NamedWheel& named, int entry) {
    Entry& leaving = named.entries.at(static_cast<std::size_t>(entry));
    const bool leavesARay = std::ranges::any_of(named.entries, [&](const Entry& other) {
        return &other != &leaving && !other.removed && other.weight > 0;
    });
    if (!leavesARay) {
        return refuse(msg::kLastEntry, {leaving.name});
    }
    leaving.removed = true;
    return {};
}

void putAllBack(NamedWheel& named) {
    for (Entry& entry : named.entries) {
        entry.removed = false;
    }
}

} // namespace alea::roulette
