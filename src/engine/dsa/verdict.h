#pragma once

#include "engine/dsa/check.h"

#include <optional>
#include <string_view>
#include <vector>

namespace alea::dsa {

/// How a check of any kind ended.
struct CheckOutcome {
    /// From worst to best.
    enum class Kind { Botch, Failure, Pass, Critical };

    Kind kind = Kind::Failure;
    /// Points left, TaP* or QS; 0 unless a talent check was passed.
    int result = 0;

    [[nodiscard]] bool passed() const { return kind >= Kind::Pass; }
    [[nodiscard]] bool isCritical() const { return kind == Kind::Critical; }
    [[nodiscard]] bool isBotch() const { return kind == Kind::Botch; }

    friend bool operator==(const CheckOutcome&, const CheckOutcome&) = default;
};

#ifndef ALEA_WITHOUT_OLD_NAMES
using Outcome = CheckOutcome;
#endif

/// An outcome, and how each die led to it.
struct Verdict {
    CheckOutcome outcome;
    Faces faces{};
    std::array<int, 3> targets{};
    /// What each die overshot its target by.
    std::array<int, 3> costs{};
    /// The pool less the costs: below 0 by as much as the roll fell short.
    int rest = 0;
    /// All three dice made the critical or the botch.
    bool triple = false;

    friend bool operator==(const Verdict&, const Verdict&) = default;
};

/// Judges faces that stand, after any re-roll. It refuses a face outside 1..20 and a check that
/// cannot be tried.
[[nodiscard]] Result<Verdict> judge(const Check& check, const Faces& faces);

/// The pass that the hero may take without rolling, where the rules allow one.
[[nodiscard]] std::optional<CheckOutcome> routine(const Check& check);

/// Reads faces parted by spaces, commas, semicolons or slashes. There must be `count` of them.
[[nodiscard]] Result<std::vector<int>> parseFaces(std::string_view text, Range count);

} // namespace alea::dsa
