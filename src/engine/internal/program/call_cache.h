#pragma once

#include "engine/internal/program/syntax.h"
#include "engine/internal/program/value.h"

#include <map>
#include <unordered_map>

namespace alea::program {

/// The results of earlier calls. A call depends only on its arguments, on the caller's variables
/// that it reads and, if it ran into the maximum depth, on the depth that was left.
class CallCache {
public:
    struct Key {
        Slot signature = 0;
        std::vector<std::optional<Value>> inputs = {};

        friend bool operator==(const Key&, const Key&) = default;
    };
    struct Entry {
        Value result;
        /// The levels of calls that it asked for, its own included. If that is more than were left,
        /// it is one more.
        Outcome levels = 0;
    };

    /// It forgets everything when it outgrows `mostBytes`.
    CallCache(double mostBytes, Budget& budget)
        : mostBytes_(mostBytes), budget_(budget), hold_(std::in_place, budget) {}

    /// Whether to make a key is worth it.
    [[nodiscard]] bool knows(Slot signature) const {
        return signature < known_.size() && known_[signature];
    }
    [[nodiscard]] const Entry* find(const Key& key, Outcome levelsLeft);
    void add(Key key, Outcome levelsLeft, const Entry& entry);
    void clear();

private:
    struct Hash {
        std::size_t operator()(const Key& key) const;
    };
    struct Entries {
        std::optional<Entry> complete;
        /// By the levels that were left.
        std::map<Outcome, Entry> cutOff;
    };

    double mostBytes_;
    Budget& budget_;
    std::optional<Budget::Hold> hold_;
    double bytes_ = 0;
    std::vector<bool> known_;
    std::unordered_map<Key, Entries, Hash> entries_;
};

} // namespace alea::program
