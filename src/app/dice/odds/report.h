#pragma once

#include "app/dice/dice_inputs.h"
#include "app/dice/odds/solved_formula.h"
#include "engine/internal/dice/ways.h"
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

/// What counts as a hit.
struct Question {
    Comparison comparison = Comparison::Exactly;
    Outcome target = 0;
    /// It is put to a condition, whose 1 reads as yes.
    bool isYes = false;

    [[nodiscard]] static Question yes() { return {Comparison::Exactly, 1, true}; }
    /// "≥ 15".
    [[nodiscard]] QString inSigns() const;
    friend bool operator==(const Question&, const Question&) = default;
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
    /// At least once in 0 to Report::reach rolls.
    QList<QPointF> curve;
    /// Only for one or two formulas.
    std::optional<dice::Ways> ways;
    /// Only while the view shows them.
    std::optional<Distribution> hitCounts;

    /// Rolls × p, which is also the common mistake for "at least once".
    [[nodiscard]] mpq_class expectedHits(int rolls) const { return rolls * single.reduced(); }
};

/// All that the Odds page shows for one state of the inputs.
struct Report {
    /// The answer that stands largest.
    enum class Lead { Target, Mean, Truth };

    Lead lead = Lead::Target;
    /// It does so unless a target is chosen.
    bool canLeadWithMean = false;
    Comparison comparison = Comparison::Exactly;
    /// That of the formulas that have none of their own; a guess if none is chosen.
    dice::Target target;
    int rolls = 1;
    /// The rolls at which the curves end.
    int reach = 1;
    DiceView view;
    std::vector<DiceAnswer> answers;
    /// There are several, and all have the same distribution.
    bool areAlike = false;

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
    [[nodiscard]] Question questionFor(const DiceAnswer& answer) const {
        return {comparison, answer.target, lead == Lead::Truth};
    }
    /// The chosen one, unless the formulas have nothing to put on it.
    [[nodiscard]] SecondCard secondCard() const;
    /// Null for an entry without odds.
    [[nodiscard]] const DiceAnswer* answerTo(int index) const;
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

/// An entry's name if it is compared, or else `text`.
[[nodiscard]] QString labelOf(const dice::Setup& setup, std::size_t index, const std::string& text);

/// Each outcome with its chance, as the view wants it.
[[nodiscard]] QList<QPointF> plotPoints(const Distribution& distribution, DiceView view = {});
/// The points of those outcomes that meet the question.
[[nodiscard]] QList<QPointF> pointsMeeting(Question question, const Distribution& distribution,
                                           const QList<QPointF>& points);

/// `odds` has an item for each entry: null for one without a result, but not for all.
/// What does not depend on the target is taken from `previous`, if that still has it.
/// The report of a job that is stopped is not whole.
[[nodiscard]] Report makeReport(const dice::Scenario& scenario,
                                const std::vector<std::shared_ptr<const SolvedFormula>>& odds,
                                DiceView view, const Report* previous,
                                const LatestJob::Control& job);

/// The chances of a distribution as a line that does not bridge the gaps between its outcomes.
[[nodiscard]] QList<QPointF> lineThrough(const QList<QPointF>& points, double spacing,
                                         Comparison comparison, double floor);

} // namespace alea::app
