#pragma once

#include "engine/internal/dice/outline.h"

namespace alea::dice {

inline constexpr std::size_t kMostWayRows = 12;
inline constexpr int kMostWayDice = 10;
inline constexpr int kMostGridSides = 20;

/// The falls of the dice that meet a target.
struct Ways {
    struct Face {
        DieShape shape;
        Outcome value = 0;
        bool kept = true;
    };

    /// Falls that differ only in the order of equal dice.
    struct Row {
        std::vector<Face> faces;
        std::int64_t count = 0;
    };

    /// Every fall of two dice. A face with a weight stands that many times.
    struct Grid {
        struct Cell {
            Outcome total = 0;
            bool hit = false;
        };

        std::vector<Face> down;
        std::vector<Face> across;
        /// Row by row.
        std::vector<Cell> cells;
    };

    /// So many of `total` equally likely falls.
    std::int64_t count = 0;
    std::int64_t total = 1;
    /// What the formula adds to its dice.
    Outcome bonus = 0;
    /// For two dice of up to kMostGridSides, in place of rows.
    std::optional<Grid> grid;
    /// The likeliest first, and no more than kMostWayRows.
    std::vector<Row> rows;
    /// No face has a weight, so a row counts its orders alone.
    bool countsOrders = true;
};

/// The equally likely falls of the dice. Only for a sum or difference of numbers and of up to
/// kMostWayDice dice, which may be kept, dropped and counted.
[[nodiscard]] std::optional<std::int64_t> fallsOf(const Formula& formula);

/// For the same formulas, unless finding the likeliest would take more than a moment.
[[nodiscard]] std::optional<Ways> waysToRoll(const Formula& formula,
                                             const Distribution& distribution,
                                             Comparison comparison, Outcome target);

} // namespace alea::dice
