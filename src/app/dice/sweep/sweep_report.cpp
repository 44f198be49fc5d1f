#include "app/dice/sweep/sweep_report.h"

#include <set>

namespace alea::app {

Question SweepReport::questionFor(std::size_t formula) const {
    const dice::Setup& setup = scenario.setup;
    return sweep->isCondition ? Question::yes()
                              : Question{setup.comparison,
                                         setup.entries.at(formula).target.value_or(setup.target)};
}

std::vector<Question> SweepReport::tableQuestions() const {
    if (sweep->isCondition) {
        return {Question::yes()};
    }
    const Comparison comparison = scenario.setup.comparison;
    std::set targets(sweep->targets.begin(), sweep->targets.end());
    for (std::size_t formula = 0; asksChance() && formula < sweep->curves.size(); ++formula) {
        targets.insert(questionFor(formula).target);
    }
    std::vector<Question> questions;
    for (const Outcome target : targets) {
        const bool isCertain = (comparison == Comparison::AtLeast && target <= sweep->range.low) ||
                               (comparison == Comparison::AtMost && target >= sweep->range.high);
        if (!isCertain) {
            questions.push_back({comparison, target});
        }
    }
    return questions;
}

QString SweepReport::label(std::size_t formula) const {
    return labelOf(scenario.setup, formula, scenario.setup.entries.at(formula).formula);
}

std::size_t SweepReport::chosenPlace() const {
    return static_cast<std::size_t>(scenario.variable.valueInRange() - sweep->values.front());
}

Probability SweepReport::chance(std::size_t formula, std::size_t place) const {
    const Question question = questionFor(formula);
    return point(formula, place).value().distribution.chance(question.comparison, question.target);
}

QList<QList<QPointF>> SweepReport::curve(std::size_t formula) const {
    QList<QList<QPointF>> pieces;
    for (std::size_t place = 0; place < sweep->values.size(); ++place) {
        if (const auto& odds = point(formula, place)) {
            if (place == 0 || !point(formula, place - 1)) {
                pieces.emplace_back();
            }
            pieces.back().append(
                {static_cast<double>(sweep->values[place]),
                 asksChance() ? chance(formula, place).toDouble() : odds->mean.get_d()});
        }
    }
    return pieces;
}

} // namespace alea::app
