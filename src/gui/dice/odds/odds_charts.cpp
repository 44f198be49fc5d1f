#include "gui/dice/odds/odds_charts.h"

#include "app/dice/dice_text.h"
#include "app/dice/odds/distribution_text.h"
#include "app/dice/odds/repetition_text.h"
#include "engine/probability/repetition.h"
#include "gui/common/look/theme.h"
#include "gui/dice/chart_parts.h"
#include "gui/dice/panel_support.h"

#include <cmath>

namespace alea::gui {
namespace {

using app::DiceAnswer;
using app::DiceText;
using app::DistributionText;
using app::RepetitionText;
using app::Report;

QList<QPointF> pointAt(const DiceAnswer& answer, Outcome outcome) {
    return app::pointsMeeting({Comparison::Exactly, outcome}, answer.odds->distribution,
                              answer.points);
}

ChartAxis logAxis(double lowest) {
    return {.range = {std::min(std::floor(lowest - 0.1), -1.0), 0},
            .label =
                [](double power) {
                    constexpr double kSmallestPercentage = -5;
                    return power >= kSmallestPercentage ? app::roundPercentText(std::pow(10, power))
                                                        : QString("1e−%1").arg(qRound64(-power));
                },
            .wholeNumbers = true};
}

QList<ChartSeries> barsOf(const Report& report) {
    QList<FormulaBars> bars;
    for (const DiceAnswer& answer : report.answers) {
        bars.append(
            {answer.index, answer.points,
             report.lead == Report::Lead::Mean ? std::nullopt : std::optional(answer.hits)});
    }
    return groupedBars(bars, report.spacing);
}

/// One distribution with several targets on it, each in its formula's colour.
QList<ChartSeries> sharedBarsOf(const Report& report) {
    QList<ChartSeries> series{{.points = report.answers.front().points,
                               .colour = colours().neutral,
                               .barWidth = report.spacing}};
    for (const DiceAnswer& answer : report.answers) {
        series.append({.points = answer.hits,
                       .colour = formulaColour(answer.index),
                       .barWidth = report.spacing});
    }
    return series;
}

QList<ChartSeries> linesOf(const Report& report, double floor) {
    QList<ChartSeries> series;
    for (const DiceAnswer& answer : report.answers) {
        series.append(formulaLine(answer.index, report.lineOf(answer, floor)));
        // A line through one point would not be seen.
        if (answer.points.size() == 1) {
            series.append(formulaDots(answer.index, answer.points));
        } else if (report.lead != Report::Lead::Mean) {
            series.append(formulaDots(answer.index, pointAt(answer, answer.target)));
        }
    }
    return series;
}

} // namespace

Chart OddsCharts::histogram(const SharedReport& report,
                            const std::optional<app::PlacedRoll>& rolled) {
    Chart chart;
    // In the order of Comparison.
    const QStringList titles{tr("Chance of each total"), tr("Chance of at least each total"),
                             tr("Chance of at most each total")};
    chart.title = titles.at(static_cast<int>(report->view.bars));
    chart.x.range = withRoomForBars(report->shown, report->spacing);
    chart.zoomLimits = withRoomForBars(report->whole(), report->spacing);
    if (report->shown != report->whole()) {
        chart.x.title = tr("Thin tails cut off. In full: %1").arg(DiceText::range(report->whole()));
    }
    if (report->lead == Report::Lead::Truth) {
        chart.x.label = [](double x) { return x == 1 ? tr("yes") : x == 0 ? tr("no") : QString(); };
    }
    chart.y = report->view.logScale ? logAxis(report->lowestPoint) : ChartAxis();
    chart.y.yieldsToValues = true;
    const double bars =
        chart.x.range.length() / report->spacing * static_cast<double>(report->answers.size());
    if (report->areAlike && !report->hasOneTarget() && report->comparison == Comparison::Exactly) {
        chart.series = sharedBarsOf(*report);
    } else if (report->isComparison() && bars > kMostGroupedBars &&
               !report->isTooSparseForLines()) {
        chart.series = linesOf(*report, chart.y.range.min);
    } else {
        chart.series = barsOf(*report);
    }
    if (rolled) {
        const auto answer = std::ranges::find(report->answers, rolled->odds, &DiceAnswer::odds);
        if (answer != report->answers.end()) {
            chart.series.append(
                {ChartSeries::Kind::Dots, pointAt(*answer, rolled->roll.total), colours().text});
        }
    }
    chart.tip = [report](double x) { return DistributionText::tip(*report, report->outcomeAt(x)); };
    chart.table = {DistributionText::headers(*report), static_cast<int>(report->outcomes.size()),
                   [report](int row, int column) {
                       return DistributionText::row(*report, report->outcomes.at(row)).at(column);
                   }};
    chart.table.shade = [report](int row, int /*column*/) {
        const bool isTarget =
            std::ranges::count(report->answers, report->outcomes.at(row), &DiceAnswer::target) > 0;
        return isTarget && report->lead != Report::Lead::Mean ? 0.4 : 0;
    };
    return chart;
}

Chart OddsCharts::curve(const SharedReport& report) {
    constexpr double kTop = 1.04;
    const double reach = report->reach;
    Chart chart;
    chart.title = tr("At least once, by number of rolls");
    chart.x.range = {-0.01 * reach, 1.01 * reach};
    chart.y.range = {0, kTop};
    for (const DiceAnswer& answer : report->answers) {
        const QPointF chosen(report->rolls, answer.atLeastOnce.hundredths / 1e4);
        chart.series << formulaLine(answer.index, answer.curve)
                     << formulaDots(answer.index, {chosen});
    }
    if (report->view.commonMistake) {
        const double chance = report->answers.front().single.toDouble();
        const double end = chance * reach > kTop ? kTop / chance : reach;
        chart.series.append({.kind = ChartSeries::Kind::Line,
                             .points = {{0, 0}, {end, end * chance}},
                             .colour = colours().mutedText,
                             .dashes = Qt::DashLine});
    }
    chart.tip = [report](double x) { return RepetitionText::curveTip(*report, qRound(x)); };
    chart.table = {QStringList(tr("Rolls")) + DiceText::shortNames(*report), dice::kRollsRange.max,
                   [report](int row, int column) {
                       if (column == 0) {
                           return app::countText(row + 1);
                       }
                       const auto& answer =
                           report->answers.at(static_cast<std::size_t>(column - 1));
                       return app::percentText(atLeastOncePercent(answer.single, row + 1));
                   }};
    return chart;
}

Chart OddsCharts::hits(const SharedReport& report) {
    Chart chart;
    chart.title = tr("Chance of each number of hits");
    chart.y.yieldsToValues = true;
    QList<FormulaBars> bars;
    std::optional<dice::OutcomeRange> shown;
    for (const DiceAnswer& answer : report->answers) {
        if (const auto& counts = answer.hitCounts) {
            bars.append({answer.index, app::plotPoints(*counts), std::nullopt});
            const dice::OutcomeRange bulk = dice::bulkOf(*counts);
            shown = shown.value_or(bulk).joined(bulk);
        }
    }
    chart.x.range = withRoomForBars(shown.value_or(dice::OutcomeRange()), 1);
    chart.zoomLimits = withRoomForBars({0, report->rolls}, 1);
    if (bars.size() > 1 &&
        chart.x.range.length() * static_cast<double>(bars.size()) > kMostGroupedBars) {
        for (const FormulaBars& one : std::as_const(bars)) {
            chart.series.append(formulaLine(one.formula, one.points));
        }
    } else {
        chart.series = groupedBars(bars, 1);
    }
    chart.tip = [report](double x) { return RepetitionText::hitsTip(*report, qRound(x)); };
    const bool several = report->isComparison();
    chart.table = {QStringList(tr("Hits")) +
                       (several ? DiceText::shortNames(*report) : DiceText::comparisons()),
                   report->rolls + 1, [report, several](int row, int column) {
                       const auto place = static_cast<std::size_t>(column - 1);
                       return column == 0 ? app::countText(row)
                                          : RepetitionText::hitsChance(
                                                report->answers.at(several ? place : 0),
                                                app::kComparisons.at(several ? 0 : place), row);
                   }};
    return chart;
}

} // namespace alea::gui
