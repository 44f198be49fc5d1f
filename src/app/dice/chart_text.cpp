#include "app/dice/chart_text.h"

#include "app/common/text.h"
#include "app/dice/dice_text.h"
#include "engine/probability/repetition.h"

namespace alea::app {

QString histogramTip(const Report& report, Outcome outcome) {
    QStringList lines;
    if (report.isComparison()) {
        lines.append(DiceText::question(report.view.bars, outcome));
        for (const DiceAnswer& answer : report.answers) {
            lines.append(
                DiceText::shortName(answer) + ": " +
                DiceText::inFull(answer.odds->distribution.chance(report.view.bars, outcome)));
        }
    } else {
        for (const Comparison comparison : kComparisons) {
            const Probability chance =
                report.answers.front().odds->distribution.chance(comparison, outcome);
            lines.append(DiceText::question(comparison, outcome) + ": " + DiceText::inFull(chance));
        }
    }
    return lines.join('\n');
}

QString curveTip(const Report& report, int rolls) {
    QStringList lines{DiceText::inRolls(rolls)};
    for (const DiceAnswer& answer : report.answers) {
        lines.append(DiceText::label(report, answer) + ": " + curveCell(answer, rolls));
    }
    return lines.join('\n');
}

QString histogramCell(const Report& report, Outcome outcome, std::size_t column) {
    const bool several = report.isComparison();
    const Distribution& distribution = report.answers.at(several ? column : 0).odds->distribution;
    return DiceText::telling(
        distribution.chance(several ? report.view.bars : kComparisons.at(column), outcome));
}

QString curveCell(const DiceAnswer& answer, int rolls) {
    return percentText(atLeastOncePercent(answer.single, rolls));
}

} // namespace alea::app
