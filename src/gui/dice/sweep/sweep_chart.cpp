#include "gui/dice/sweep/sweep_chart.h"

#include "app/dice/sweep/sweep_text.h"
#include "gui/dice/chart_parts.h"

#include <QLocale>

namespace alea::gui {
namespace {

using app::SweepText;

DataTable tableOfTargets(const app::SweepReport& report) {
    const std::vector<app::Question> questions = report.tableQuestions();
    DataTable table{{SweepText::variable(report), SweepText::tr("Mean")},
                    static_cast<int>(report.sweep->values.size())};
    for (const app::Question question : questions) {
        table.headers.append(question.inSigns());
    }
    const auto chanceAt = [report, questions](int row, int column) -> std::optional<Probability> {
        const auto& point = report.point(0, static_cast<std::size_t>(row));
        if (column < 2 || !point) {
            return std::nullopt;
        }
        const app::Question question = questions.at(static_cast<std::size_t>(column - 2));
        return point->distribution.chance(question.comparison, question.target);
    };
    table.cell = [report, chanceAt](int row, int column) {
        const auto& point = report.point(0, static_cast<std::size_t>(row));
        if (const auto chance = chanceAt(row, column)) {
            return app::percentText(*chance);
        }
        return column == 0 ? app::countText(report.sweep->values.at(static_cast<std::size_t>(row)))
               : point     ? app::decimalText(point->mean)
                           : "–";
    };
    table.shade = [chanceAt](int row, int column) {
        return chanceAt(row, column).value_or(Probability()).toDouble();
    };
    return table;
}

} // namespace

Chart sweepChart(const app::SweepReport& report) {
    constexpr std::size_t kMostDots = 40;
    const std::vector<Outcome>& values = report.sweep->values;
    Chart chart;
    chart.title = SweepText::measure(report, 0);
    chart.x = {.range = withRoomForBars({values.front(), values.back()}, 0.5),
               .title = SweepText::variable(report)};
    double lowest = 0;
    for (std::size_t formula = 0; formula < report.sweep->curves.size(); ++formula) {
        QList<QPointF> dots;
        for (const QList<QPointF>& piece : report.curve(formula)) {
            chart.series.append(formulaLine(static_cast<int>(formula), piece));
            lowest = std::min(lowest, std::ranges::min(piece, {}, &QPointF::y).y());
            dots += values.size() <= kMostDots || piece.size() == 1 ? piece : QList<QPointF>();
        }
        chart.series.append(formulaDots(static_cast<int>(formula), dots));
    }
    chart.x.marked = static_cast<double>(report.scenario.variable.valueInRange());
    if (!report.asksChance()) {
        chart.y = {.range = {1.05 * lowest, 1.05 * lowest}, .label = [](double mean) {
                       return QLocale().toString(mean, 'g', 12).replace('-', u'−');
                   }};
    }
    chart.tip = [report](double x) {
        return SweepText::tip(report,
                              static_cast<std::size_t>(qRound64(x) - report.sweep->values.front()));
    };
    chart.table = report.isComparison() || report.sweep->isCondition
                      ? tableOf(SweepText::figures(report, values.size()))
                      : tableOfTargets(report);
    return chart;
}

} // namespace alea::gui
