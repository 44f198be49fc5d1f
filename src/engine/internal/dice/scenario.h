#pragma once

#include "engine/dice/setup.h"

#include <algorithm>

namespace alea::dice {

inline constexpr Range kSweepRange{-10'000, 10'000};

/// A name in the formulas that stands for a number, and the values that a sweep gives it.
struct Variable {
    /// In lower case; empty until the user has asked for a sweep.
    std::string name = {};
    Outcome from = 1;
    Outcome to = 20;
    /// What it stands for where one value is needed.
    Outcome value = 10;

    [[nodiscard]] Range range() const {
        return {static_cast<int>(std::min(from, to)), static_cast<int>(std::max(from, to))};
    }
    /// The value waits outside a range that is only half typed.
    [[nodiscard]] Outcome valueInRange() const {
        return std::clamp<Outcome>(value, range().min, range().max);
    }

    friend bool operator==(const Variable&, const Variable&) = default;
};

/// All that is saved under one name: a Setup, and what the released struct has no place for.
struct Scenario {
    Setup setup;
    /// Without a chosen target, the question is about means and spread.
    bool targetChosen = true;
    Variable variable = {};

    /// How to parse an entry: with the variable's value, if it holds that name.
    [[nodiscard]] ParseOptions optionsFor(const Entry& entry) const;
    [[nodiscard]] bool usesVariable() const;
    /// Unless the variable is used, it takes the first name that a formula could vary.
    void adoptVariable();

    friend bool operator==(const Scenario&, const Scenario&) = default;
};

/// The one unknown name of a formula that would be valid if that name were a number.
[[nodiscard]] std::optional<std::string> variableIn(const Entry& entry);

/// Whether it has unknown names beyond the one that a sweep could vary.
[[nodiscard]] bool hasSeveralNames(const Entry& entry);

/// The stored format "alea-formulas". What version 1 can hold is written as version 1, so that
/// every release opens it.
[[nodiscard]] Result<std::vector<Scenario>> readScenarios(std::string_view bytes);
[[nodiscard]] std::string writeScenarios(std::span<const Scenario> scenarios);

} // namespace alea::dice
