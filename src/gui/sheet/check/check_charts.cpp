#include "gui/sheet/check/check_charts.h"

#include "app/common/text.h"
#include "app/sheet/check/chance_table.h"
#include "gui/common/charts/chart_geometry.h"
#include "gui/common/look/theme.h"

namespace alea::gui {
namespace {

using app::ChanceTable;

const ChanceTable::Row* rowAt(const ChanceTable& table, double x) {
    const int index = qRound(x) - table.first;
    return index < 0 || index >= std::ssize(table.rows)
               ? nullptr
               : &table.rows[static_cast<std::size_t>(index)];
}

QList<QPointF> pointsOf(const ChanceTable& table, std::size_t column) {
    QList<QPointF> points;
    for (int x = table.first; const ChanceTable::Row& row : table.rows) {
        points.append({static_cast<double>(x++), row.chances[column].toDouble()});
    }
    return points;
}

Chart chartOf(const ChanceTable& source, QList<ChartSeries> series) {
    const auto data = std::make_shared<const ChanceTable>(source);
    const int count = static_cast<int>(data->rows.size());
    Chart chart;
    chart.title = data->title;
    chart.series = std::move(series);
    chart.x.range = {data->first - 0.5, data->first + count - 0.5};
    chart.y.yieldsToValues = true;
    // A hopeless check must not be blown up to a full bar.
    constexpr double kLowestTop = 0.01;
    if (highestIn(chart.series, chart.x.range).value_or(0) < kLowestTop) {
        chart.y.range = {0, kLowestTop};
    }
    chart.x.label = [data](double x) {
        return rowAt(*data, x) ? rowAt(*data, x)->tick : QString();
    };
    chart.x.shortLabel = [data, label = chart.x.label](double x) {
        const ChanceTable::Row* const row = rowAt(*data, x);
        return row != nullptr && !row->sign.isEmpty() ? row->sign : label(x);
    };
    chart.tip = [data](double x) {
        QStringList lines;
        if (const ChanceTable::Row* const row = rowAt(*data, x)) {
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
                       const ChanceTable::Row& shown = data->rows[static_cast<std::size_t>(row)];
                       return column == 0
                                  ? shown.name
                                  : app::percentText(
                                        shown.chances[static_cast<std::size_t>(column - 1)]);
                   }};
    return chart;
}

} // namespace

Chart resultsChart(const app::PreparedCheck& prepared) {
    const ChanceTable table = app::resultsTable(prepared);
    const QList<QPointF> own = pointsOf(table, 0);
    if (!prepared.contest) {
        Chart chart =
            chartOf(table, {{.points = own.first(table.failures), .colour = colours().neutral},
                            {.points = own.sliced(table.failures), .colour = colours().accent}});
        chart.x.title = table.hasBareTicks ? table.title : QString();
        return chart;
    }
    QList<ChartSeries> series;
    for (const std::size_t side : {0UZ, 1UZ}) {
        series.append({.points = pointsOf(table, side),
                       .colour = colours().series[side],
                       .name = table.headers[series.size() + 1],
                       .barWidth = 0.42,
                       .barShift = side == 0 ? -0.21 : 0.21});
    }
    return chartOf(table, series);
}

Chart modifierChart(const app::AnyCheck& check, const std::vector<dsa::ModifierChance>& curve) {
    const ChanceTable table = app::modifierTable(app::rulesOf(check), curve);
    const QList<QPointF> line = pointsOf(table, 0);
    Chart chart = chartOf(
        table, {{.kind = ChartSeries::Kind::Line, .points = line, .colour = colours().accent},
                {.kind = ChartSeries::Kind::Dots,
                 .points = {line[app::modifierOf(check) - table.first]},
                 .colour = colours().accent}});
    chart.y.range = {0, 1.06};
    return chart;
}

} // namespace alea::gui
