#include "gui/check/check_charts.h"

#include "app/check/check_text.h"
#include "app/common/text.h"
#include "gui/common/theme.h"

#include <QCoreApplication>

#include <cmath>

namespace alea::gui {
namespace {

struct CheckCharts {
    Q_DECLARE_TR_FUNCTIONS(alea::gui::CheckCharts)
};

/// Chances at x = first, first + 1, and so on. All of a chart's axis, tips and table come from it.
struct ChanceRows {
    struct Row {
        QString tick;
        QString name;
        /// One for each header after the first.
        std::vector<Probability> chances;
    };

    int first = 0;
    QStringList headers;
    std::vector<Row> rows{};

    [[nodiscard]] const Row* at(double x) const {
        const int index = qRound(x) - first;
        return index < 0 || index >= std::ssize(rows) ? nullptr
                                                      : &rows[static_cast<std::size_t>(index)];
    }

    [[nodiscard]] QList<QPointF> points(std::size_t column) const {
        QList<QPointF> list;
        for (int x = first; const Row& row : rows) {
            list.append({static_cast<double>(x++), row.chances[column].toDouble()});
        }
        return list;
    }
};

Chart chartOf(const QString& title, const ChanceRows& source, QList<ChartSeries> series) {
    const auto data = std::make_shared<const ChanceRows>(source);
    const int count = static_cast<int>(data->rows.size());
    Chart chart;
    chart.title = title;
    chart.series = std::move(series);
    chart.x.range = {data->first - 0.5, data->first + count - 0.5};
    chart.x.label = [data](double x) { return data->at(x) ? data->at(x)->tick : QString(); };
    chart.tip = [data](double x) {
        QStringList lines;
        if (const ChanceRows::Row* const row = data->at(x)) {
            lines << row->name;
            for (const Probability& chance : row->chances) {
                lines << QString("%1: %2 (%3)")
                             .arg(data->headers[lines.size()], app::percentText(chance),
                                  app::fractionText(chance));
            }
        }
        return lines.join('\n');
    };
    chart.table = {data->headers, count, [data](int row, int column) {
                       const ChanceRows::Row& shown = data->rows[static_cast<std::size_t>(row)];
                       return column == 0
                                  ? shown.name
                                  : app::percentText(
                                        shown.chances[static_cast<std::size_t>(column - 1)]);
                   }};
    return chart;
}

/// The first `failures` bars in grey, and the rest in the accent.
QList<ChartSeries> failAndPassBars(const QList<QPointF>& points, qsizetype failures) {
    return {{.points = points.first(failures), .colour = colours().neutral},
            {.points = points.sliced(failures), .colour = colours().accent}};
}

ChanceRows::Row failureRow(std::vector<Probability> chances) {
    //: The bar of failed checks in a chart. It must be very short.
    return {CheckCharts::tr("Fail"), CheckCharts::tr("Failed"), std::move(chances)};
}

Chart resultsChart(const dsa::Check& check, const dsa::Odds& odds) {
    const Range results = dsa::resultRange(check);
    ChanceRows data{
        results.min - 1,
        {CheckCharts::tr("Result"), CheckCharts::tr("Exactly"), CheckCharts::tr("At least")}};
    data.rows.push_back(failureRow({odds.success().complement(), {odds.total(), odds.total()}}));
    for (int result = results.min; result <= results.max; ++result) {
        data.rows.push_back({app::countText(result),
                             app::resultText(check.rules, result),
                             {odds.exactly(result), odds.atLeast(result)}});
    }
    return chartOf(app::resultTerm(check.rules), data, failAndPassBars(data.points(0), 1));
}

Chart contestChart(const dsa::Check& check, const dsa::Odds& odds, const dsa::Check& opponent) {
    const dsa::Odds theirs = dsa::odds(opponent);
    ChanceRows data{
        0, {CheckCharts::tr("Result"), CheckCharts::tr("You"), CheckCharts::tr("Opponent")}};
    data.rows.push_back(failureRow({odds.success().complement(), theirs.success().complement()}));
    const int best = std::max(dsa::resultRange(check).max, dsa::resultRange(opponent).max);
    for (int result = 1; result <= best; ++result) {
        data.rows.push_back({app::countText(result),
                             app::resultText(check.rules, result),
                             {odds.exactly(result), theirs.exactly(result)}});
    }
    QList<ChartSeries> series;
    for (const std::size_t side : {0UZ, 1UZ}) {
        series.append({.points = data.points(side),
                       .colour = colours().series[side],
                       .name = data.headers[series.size() + 1],
                       .barWidth = 0.42,
                       .barShift = side == 0 ? -0.21 : 0.21});
    }
    return chartOf(app::resultTerm(check.rules), data, series);
}

QString attributeTick(const dsa::Outcome& outcome) {
    if (outcome.passed()) {
        //: The bars of a chart. They must be very short.
        return outcome.isCritical() ? CheckCharts::tr("Critical") : CheckCharts::tr("Pass");
    }
    return outcome.isBotch() ? CheckCharts::tr("Botch") : CheckCharts::tr("Fail");
}

Chart attributeChart(dsa::Rules rules, const dsa::Odds& odds) {
    ChanceRows data{0, {CheckCharts::tr("Result"), CheckCharts::tr("Chance")}};
    qsizetype failures = 0;
    for (const dsa::Odds::Case& each : odds.cases()) {
        const QString name = app::outcomeText(rules, each.outcome, false);
        data.rows.push_back({attributeTick(each.outcome), name, {{each.ways, odds.total()}}});
        failures += each.outcome.passed() ? 0 : 1;
    }
    return chartOf(CheckCharts::tr("Result"), data, failAndPassBars(data.points(0), failures));
}

Chart trackerChart(const app::Outlook::Tracker& tracker) {
    ChanceRows data{1, {CheckCharts::tr("Try"), CheckCharts::tr("Success by then")}};
    for (int number = 1; const Probability& chance : tracker.odds.successByTry) {
        data.rows.push_back(
            {app::countText(number), CheckCharts::tr("Try %1").arg(number), {chance}});
        ++number;
    }
    return chartOf(CheckCharts::tr("Success by each try"), data,
                   {{.points = data.points(0), .colour = colours().accent}});
}

} // namespace

Chart outlookChart(const app::Outlook& outlook) {
    if (outlook.tracker) {
        return trackerChart(*outlook.tracker);
    }
    const auto* const check = std::get_if<dsa::Check>(&outlook.check);
    if (check == nullptr) {
        return attributeChart(app::rulesOf(outlook.check), outlook.odds);
    }
    return outlook.contest ? contestChart(*check, outlook.odds, outlook.contest->opponent)
                           : resultsChart(*check, outlook.odds);
}

Chart modifierChart(const app::AnyCheck& check, const std::vector<dsa::ModifierChance>& curve) {
    const dsa::Rules rules = app::rulesOf(check);
    ChanceRows data{curve.front().modifier,
                    {CheckCharts::tr("Modifier"), CheckCharts::tr("To pass")}};
    for (const auto& [modifier, success] : curve) {
        data.rows.push_back(
            {app::signedText(modifier), app::modifierText(rules, modifier), {success}});
    }
    const QList<QPointF> line = data.points(0);
    Chart chart = chartOf(
        //: %1 is "+ is easier" or "+ is harder".
        CheckCharts::tr("Chance at each modifier (%1)").arg(app::modifierWord(rules, 0)), data,
        {{.kind = ChartSeries::Kind::Line, .points = line, .colour = colours().accent},
         {.kind = ChartSeries::Kind::Dots,
          .points = {line[app::modifierOf(check) - data.first]},
          .colour = colours().accent}});
    chart.y.range = {0, 1.06};
    return chart;
}

} // namespace alea::gui
