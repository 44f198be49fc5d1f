#pragma once

#include "app/dice/solved_formula.h"
#include "engine/dice/setup.h"
#include "engine/probability/percent.h"

#include <QList>
#include <QPointF>
#include <QString>

#include <array>

namespace alea::app {

inline constexpr std::array kComparisons{Comparison::Exactly, Comparison::AtLeast,
                                         Comparison::AtMost};
/// The chances for which the rolls needed are given.
inline constexpr std::array kConfidences{50, 90, 99};

/// What a Report holds of each outcome of each formula, at the most.
inline constexpr double kPlottedBytesPerOutcome = 40;

/// How the distributions are drawn.
struct DiceView {
    Comparison bars = Comparison::Exactly;
    bool logScale = false;
    bool wholeRange = false;
    /// Also draws rolls × p, which is what people expect the chance of "at least once" to be.
    bool commonMistake = false;

    friend bool operator==(const DiceView&, const DiceView&) = default;
};

/// One formula's answer to the question.
struct DiceAnswer {
    /// Its place among the setup's entries.
    int index = 0;
    /// Its name, or else its text.
    QString label;
    std::shared_ptr<const SolvedFormula> odds;
    Outcome target = 0;

    Probability single;
    Percent atLeastOnce;
    /// Left out where its digits would run into thousands.
    std::optional<Probability> atLeastOnceExactly;
    /// For each of kConfidences; empty for an impossible target.
    std::vector<mpz_class> rollsNeeded;

    /// Each outcome with its chance as the view wants it, and those that make up the answer.
    QList<QPointF> points;
    QList<QPointF> hits;
    /// At least once in 1, 2, ... rolls.
    QList<QPointF> curve;

    /// Rolls × p, the common mistake. It can exceed 1.
    [[nodiscard]] mpq_class summedOver(int rolls) const { return rolls * single.reduced(); }
    [[nodiscard]] QList<QPointF> summedCurve() const;
};

/// All that the Dice tab shows for one state of its inputs.
struct Report {
    Comparison comparison = Comparison::Exactly;
    /// That of the formulas that have none of their own.
    dice::Target target;
    int rolls = 1;
    DiceView view;
    std::vector<DiceAnswer> answers;

    /// What any of the formulas can roll, ascending, and the least distance between two of those.
    QList<Outcome> outcomes;
    double spacing = 1;
    /// Their range without the long thin tails, and the range that a chart shows at first.
    OutcomeRange bulk;
    OutcomeRange shown;
    /// The lowest y of all points.
    double lowestPoint = 0;

    [[nodiscard]] OutcomeRange whole() const { return {outcomes.front(), outcomes.back()}; }
    [[nodiscard]] bool isComparison() const { return answers.size() > 1; }
    [[nodiscard]] bool hasOneTarget() const;
    /// Whether lineOf() would add a great many points to a formula.
    [[nodiscard]] bool isTooSparseForLines() const;
    /// The outcomes that the target slider steps through: all of a few, or else the bulk.
    [[nodiscard]] std::span<const Outcome> targets() const;
    /// An answer's points and the totals at both ends of each gap, which a line would otherwise
    /// bridge as if they could be rolled. `floor` stands for a chance of 0.
    [[nodiscard]] QList<QPointF> lineOf(const DiceAnswer& answer, double floor) const;
    /// The outcome that a chart draws at `x`.
    [[nodiscard]] Outcome outcomeAt(double x) const;
};

/// `odds` has an item for each entry: null for one without a result, but not for all.
/// What does not depend on the target is taken from `previous`, if that still has it.
/// The report of a job that is stopped is not whole.
[[nodiscard]] Report makeReport(const dice::Setup& setup,
                                const std::vector<std::shared_ptr<const SolvedFormula>>& odds,
                                DiceView view, const Report* previous,
                                const LatestJob::Control& job);

} // namespace alea::app
