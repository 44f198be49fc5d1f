#pragma once

#include "engine/dice/formula.h"

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace alea::dice {

inline constexpr int kMaxCompared = 6;

/// A formula as the user wrote it. It need not be valid.
struct Entry {
    std::string formula;
    std::string name = {};
    Dialect dialect = Dialect::Standard;
    /// Takes the place of the setup's target. The first entry has none.
    std::optional<Outcome> target = std::nullopt;

    friend bool operator==(const Entry&, const Entry&) = default;
};

/// One formula or a comparison of up to kMaxCompared, and the question that is asked of them.
struct Setup {
    std::string name = {};
    std::vector<Entry> entries = {};
    Comparison comparison = Comparison::Exactly;
    /// As it was asked for, even if no formula can reach it.
    Outcome target = 7;
    int rolls = 1;
    int depth = kDefaultDepth;

    friend bool operator==(const Setup&, const Setup&) = default;
};

/// The stored format "alea-formulas", in UTF-8. A Setup has no place for what version 2 adds: the
/// range of a sweep, and that no target is chosen. Reading leaves both out.
[[nodiscard]] Result<std::vector<Setup>> readSetups(std::string_view bytes);
[[nodiscard]] std::string writeSetups(std::span<const Setup> setups);

} // namespace alea::dice
