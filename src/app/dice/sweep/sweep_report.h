#pragma once

#include "app/dice/odds/report.h"
#include "engine/internal/dice/sweep.h"

namespace alea::app {

/// A sweep, with the inputs that say what to read from it.
struct SweepReport {
    dice::Scenario scenario;
    std::shared_ptr<const dice::Sweep> sweep;

    /// Or else for the mean.
    [[nodiscard]] bool asksChance() const { return sweep->isCondition || scenario.targetChosen; }
    [[nodiscard]] bool isComparison() const { return sweep->curves.size() > 1; }
    [[nodiscard]] Question questionFor(std::size_t formula) const;
    /// One for each target that is not certain to be met.
    [[nodiscard]] std::vector<Question> tableQuestions() const;
    [[nodiscard]] QString label(std::size_t formula) const;
    /// Where the variable's own value stands among those of the sweep.
    [[nodiscard]] std::size_t chosenPlace() const;

    [[nodiscard]] const Result<dice::Sweep::Point>& point(std::size_t formula,
                                                          std::size_t place) const {
        return sweep->curves.at(formula).points.at(place);
    }
    /// Needs a point that is not refused.
    [[nodiscard]] Probability chance(std::size_t formula, std::size_t place) const;
    /// The chance or the mean against the value, in pieces between the refused values.
    [[nodiscard]] QList<QList<QPointF>> curve(std::size_t formula) const;
};

} // namespace alea::app
