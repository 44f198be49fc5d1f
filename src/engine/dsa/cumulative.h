#pragma once

#include "engine/dsa/odds.h"

#include <vector>

namespace alea::dsa {

inline constexpr Range kTriesRange{1, 50};
inline constexpr Range kGoalRange{1, 500};
/// The goal in DSA 5, and the total from which it is a partial success to fall short.
inline constexpr int kQualityGoal = 10;
inline constexpr int kPartialQuality = 6;

struct CumulativeOdds {
    Probability success;
    Probability partial;
    Probability botch;
    /// The chance to have succeeded by each try, from the first; 0 for tries that are past.
    std::vector<Probability> successByTry;
};

/// A cumulative check of DSA 5 or a long check of 4.1, at some point of its play.
class Cumulative {
public:
    enum class Status { Running, Success, Partial, Failure, Botch };

    /// The goal is in TaP*, and counts in 4.1 only.
    [[nodiscard]] static Result<Cumulative> begin(const Check& check, int tries,
                                                  int goal = kQualityGoal);

    /// The next try, with the penalty of the failures so far.
    [[nodiscard]] Check nextCheck() const;
    /// Counts a try as it stood in the end, after any fate point. An ended check stays as it is.
    [[nodiscard]] Cumulative after(const CheckOutcome& outcome) const;

    [[nodiscard]] Status status() const;
    [[nodiscard]] int total() const { return progress_.total; }
    [[nodiscard]] int failurePenalty() const { return progress_.failures; }
    [[nodiscard]] int triesMade() const { return triesMade_; }
    [[nodiscard]] int tries() const { return tries_; }
    [[nodiscard]] int goal() const { return goal_; }

    /// From here on, without fate points.
    [[nodiscard]] CumulativeOdds odds() const;

private:
    struct Progress {
        int total = 0;
        int failures = 0;
    };

    Cumulative(const Check& check, int tries, int goal);
    [[nodiscard]] Check checkAfter(int failures) const;
    [[nodiscard]] Progress advance(Progress from, const CheckOutcome& outcome) const;
    [[nodiscard]] bool isPartial(int total) const;

    Check check_;
    int tries_;
    int goal_;
    int triesMade_ = 0;
    Progress progress_;
    bool botched_ = false;
};

} // namespace alea::dsa
