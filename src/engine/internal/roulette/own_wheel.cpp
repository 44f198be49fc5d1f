#include "engine/internal/roulette/own_wheel.h"

#include "engine/roulette/detail/messages.h"

#include <algorithm>
#include <functional>
#include <map>

namespace alea::roulette {
namespace {

bool isAnyoneLeft(const Slices& slices) {
    return std::ranges::any_of(
        slices, [](const Slice& slice) { return !slice.isMarked() && slice.weight > 0; });
}

} // namespace

Slices slicesOf(const std::vector<Entry>& entries, const Slices& before) {
    std::multimap<std::string_view, const Slice*> unclaimed;
    for (const Slice& slice : before) {
        unclaimed.emplace(slice.name, &slice);
    }
    Slices slices;
    for (const Entry& entry : entries) {
        Slice slice{entry.name, entry.weight, entry.removed};
        if (const auto [same, end] = unclaimed.equal_range(entry.name); same != end) {
            slice = *same->second;
            slice.weight = entry.weight;
            unclaimed.erase(same);
        }
        slices.push_back(std::move(slice));
    }
    return slices;
}

std::vector<Entry> entriesOf(const Slices& slices) {
    const bool winnersAreOff = isAnyoneLeft(slices);
    std::vector<Entry> entries;
    for (const Slice& slice : slices) {
        entries.push_back(
            {slice.name, slice.weight, slice.isAbsent || (slice.hasWon && winnersAreOff)});
    }
    return entries;
}

Result<void> checkReadyToSpin(const OwnWheel& wheel) {
    if (wheel.draft || !isAnyoneLeft(wheel.entries)) {
        return refuse(wheel.draft ? msg::kUnfinishedText : msg::kAllHaveWon);
    }
    return {};
}

Draw drawWinners(OwnWheel& wheel, Generator& generator, const std::string& time) {
    Draw draw;
    for (Result<Wheel> left = wheelOf(entriesOf(wheel.entries));
         left && std::ssize(draw.winners) < wheel.choices.winnersAtOnce;) {
        const int ray = left->drawRay(generator);
        draw.ray = draw.winners.empty() ? ray : draw.ray;
        const auto winner = static_cast<std::size_t>(draw.winners.emplace_back(left->entryAt(ray)));
        wheel.history.push_back({wheel.entries[winner].name, time});
        if (wheel.choices.removesWinners) {
            wheel.entries[winner].hasWon = true;
        }
        std::vector<int> weights = left->weights();
        weights[winner] = 0;
        left = Wheel::make(std::move(weights));
    }
    if (wheel.history.size() > kLongestHistory) {
        wheel.history.erase(wheel.history.begin(), wheel.history.end() - kLongestHistory);
    }
    return draw;
}

void shuffle(Slices& slices, Generator& generator) {
    // std::shuffle differs between standard libraries, and a seed must replay everywhere.
    for (std::size_t left = slices.size(); left > 1; --left) {
        std::swap(slices[left - 1], slices[generator.below(left)]);
    }
}

Result<void> dealTeams(OwnWheel& wheel, int count, Generator& generator) {
    if (const auto allowed = checkRange(Message(msg::kTeamCount), count, kTeamCounts); !allowed) {
        return std::unexpected(allowed.error());
    }
    Slices present = wheel.entries;
    std::erase_if(present, std::mem_fn(&Slice::isAbsent));
    if (std::ssize(present) < count) {
        return refuse(msg::kTooFewForTeams, {count, std::ssize(present)});
    }
    shuffle(present, generator);
    wheel.teams.assign(static_cast<std::size_t>(count), {});
    for (std::size_t dealt = 0; const Slice& slice : present) {
        wheel.teams[dealt++ % wheel.teams.size()].push_back(slice.name);
    }
    return {};
}

} // namespace alea::roulette
