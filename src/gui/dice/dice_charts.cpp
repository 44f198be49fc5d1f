#include "gui/dice/dice_charts.h"

#include "app/common/text.h"
#include "app/dice/chart_text.h"
#include "app/dice/dice_text.h"
#include "gui/common/look/theme.h"
#include "gui/dice/panel_support.h"

#include <cmath>

namespace alea::gui {
namespace {

using app::DiceAnswer;
using app::DiceText;
using app::Report;
using Kind = ChartSeries::Kind;

/// Beyond this many, bars side by side are harder to read than lines.
constexpr double kMostGroupedBars = 64;

Qt::PenStyle dashesOf(const DiceAnswer& answer) {
    constexpr std::array kStyles{Qt::SolidLine, Qt::DashLine, Qt::DotLine, Qt::DashDotLine,
                                 Qt::DashDotDotLine};
    return kStyles.at(static_cast<std::size_t>(answer.index) % kStyles.size());
}

Interval withRoomForBars(app::OutcomeRange range, double spacing) {
    return {static_cast<double>(range.low) - 0.6 * spacing,
            static_cast<double>(range.high) + 0.6 * spacing};
}

QList<QPointF> pointAt(const DiceAnswer& answer, Outcome outcome) {
    const auto outcomes = answer.odds->distribution.outcomes();
    const auto found = std::ranges::equal_range(outcomes, outcome);
    return answer.points.mid(found.begin() - outcomes.begin(), std::ssize(found));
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

/// Each formula has pale bars, and strong ones where they make up its answer.
void addBars(Chart& chart, const Report& report) {
    const auto count = static_cast<double>(report.answers.size());
    const bool grouped = report.isComparison();
    const double width = grouped ? 0.86 * report.spacing / count : report.spacing;
    double shift = -width * (count - 1) / 2;
    for (const DiceAnswer& answer : report.answers) {
        const QColor colour = formulaColour(answer.index);
        ChartSeries bars{.points = answer.points,
                         .colour =
                             grouped ? mix(colours().surface, colour, 0.45) : colours().neutral,
                         .barWidth = width,
                         .barShift = shift};
        chart.series.append(bars);
        bars.points = answer.hits;
        bars.colour = colour;
        bars.name = grouped ? DiceText::label(report, answer) : QString();
        chart.series.append(bars);
        shift += width;
    }
}

void addLines(Chart& chart, const Report& report) {
    for (const DiceAnswer& answer : report.answers) {
        const QColor colour = formulaColour(answer.index);
        chart.series.append({Kind::Line, report.lineOf(answer, chart.y.range.min), colour,
                             DiceText::label(report, answer), dashesOf(answer)});
        // A line through one point would not be seen.
        chart.series.append(
            {Kind::Dots, answer.points.size() == 1 ? answer.points : pointAt(answer, answer.target),
             colour});
    }
}

} // namespace

Chart DiceCharts::histogram(const SharedReport& report,
                            const std::optional<app::PlacedRoll>& rolled) {
    Chart chart;
    // In the order of Comparison.
    const QStringList titles{tr("Chance of each total"), tr("Chance of at least each total"),
                             tr("Chance of at most each total")};
    chart.title = titles.at(static_cast<int>(report->view.bars));
    chart.x.range = withRoomForBars(report->shown, report->spacing);
    chart.zoomLimits = withRoomForBars(report->whole(), report->spacing);
    if (report->shown != report->whole()) {
        chart.x.title =
            tr("Thin tails cut off. In full: %1 to %2")
                .arg(app::countText(report->whole().low), app::countText(report->whole().high));
    }
    if (report->view.logScale) {
        chart.y = logAxis(report->lowestPoint);
    }
    const double bars =
        chart.x.range.length() / report->spacing * static_cast<double>(report->answers.size());
    report->isComparison() && bars > kMostGroupedBars && !report->isTooSparseForLines()
        ? addLines(chart, *report)
        : addBars(chart, *report);
    if (rolled) {
        const auto answer = std::ranges::find(report->answers, rolled->odds, &DiceAnswer::odds);
        if (answer != report->answers.end()) {
            chart.series.append({Kind::Dots, pointAt(*answer, rolled->roll.total), colours().text,
                                 tr("Rolled: %1").arg(app::countText(rolled->roll.total))});
        }
    }
    chart.tip = [report](double x) { return app::histogramTip(*report, report->outcomeAt(x)); };
    chart.table = histogramTable(report);
    return chart;
}

Chart DiceCharts::curve(const SharedReport& report) {
    constexpr double kMostRolls = dice::kRollsRange.max;
    constexpr Interval kRare{0.001, 0.2};
    Chart chart;
    chart.title = tr("At least once, by number of rolls");
    chart.x.range = {-0.9, kMostRolls + 2};
    double highest = 0;
    for (const DiceAnswer& answer : report->answers) {
        const QColor colour = formulaColour(answer.index);
        chart.series.append({Kind::Line, answer.curve, colour,
                             report->isComparison() ? DiceText::label(*report, answer) : QString(),
                             dashesOf(answer)});
        chart.series.append({Kind::Dots, {answer.curve.at(report->rolls - 1)}, colour});
        highest = std::max(highest, answer.curve.back().y());
    }
    // The axis follows a rare target's curve, which would otherwise lie flat on the floor.
    if (highest < kRare.min || highest > kRare.max) {
        chart.y.range = {0, 1.04};
    }
    if (report->view.commonMistake) {
        //: The legend of the common mistake: the number of rolls times the chance in one roll.
        chart.series.append({Kind::Line, report->answers.front().summedCurve(), colours().mutedText,
                             tr("rolls × chance (wrong)"), Qt::DashLine});
    }
    chart.tip = [report](double x) { return app::curveTip(*report, qRound(x)); };
    chart.table = curveTable(report);
    return chart;
}

DataTable DiceCharts::histogramTable(const SharedReport& report) {
    QStringList headers{tr("Total")};
    headers += report->isComparison() ? DiceText::shortNames(*report) : DiceText::comparisons();
    return {headers, static_cast<int>(report->outcomes.size()), [report](int row, int column) {
                const Outcome outcome = report->outcomes.at(row);
                return column == 0 ? app::countText(outcome)
                                   : app::histogramCell(*report, outcome,
                                                        static_cast<std::size_t>(column - 1));
            }};
}

DataTable DiceCharts::curveTable(const SharedReport& report) {
    return {QStringList(tr("Rolls")) + DiceText::shortNames(*report), dice::kRollsRange.max,
            [report](int row, int column) {
                return column == 0
                           ? app::countText(row + 1)
                           : app::curveCell(
                                 report->answers.at(static_cast<std::size_t>(column - 1)), row + 1);
            }};
}

} // namespace alea::gui
