#include "gui/roulette/game_charts.h"

#include "app/common/text.h"
#include "gui/common/look/theme.h"

#include <numeric>

namespace alea::gui {
namespace {

/// Before the first round and after each.
std::vector<int> totalsOf(const std::vector<roulette::Round>& rounds) {
    std::vector totals{0};
    for (const roulette::Round& round : rounds) {
        totals.push_back(totals.back() + round.points);
    }
    return totals;
}

QList<QPointF> pointsOf(const std::vector<int>& values) {
    QList<QPointF> points;
    for (const int value : values) {
        points.append(QPoint(static_cast<int>(points.size()), value));
    }
    return points;
}

int valueNear(const std::vector<int>& values, double x) {
    return values[std::min(static_cast<std::size_t>(std::max(qRound(x), 0)), values.size() - 1)];
}

} // namespace

DataTable GameCharts::rounds(const std::vector<roulette::Round>& rounds) {
    const auto newestFirst = [rounds, totals = totalsOf(rounds)](int row, int column) {
        const std::size_t number = rounds.size() - static_cast<std::size_t>(row);
        const roulette::Round& round = rounds[number - 1];
        return QStringList{QString::number(number),           QString::number(round.bids.human),
                           QString::number(round.bids.house), QString::number(round.drawn),
                           app::signedText(round.points),     app::signedText(totals[number])}
            .value(column);
    };
    return {{tr("Round"), tr("You"), tr("House"), tr("Drawn"), tr("Points"), tr("Total")},
            static_cast<int>(rounds.size()),
            newestFirst};
}

Chart GameCharts::runningScore(const std::vector<roulette::Round>& rounds) {
    constexpr double kFewestRounds = 10;
    const std::vector<int> totals = totalsOf(rounds);
    const auto [lowest, highest] = std::ranges::minmax(totals);
    const double last = std::max(static_cast<double>(rounds.size()), kFewestRounds);
    const double margin = roulette::kNearPoints + (highest - lowest) / 10.0;
    return {.title = tr("Your score after each round"),
            .x = {.range = {0, last}},
            .y = {.range = {lowest - margin, highest + margin},
                  .label = [](double points) { return app::signedText(qRound(points)); },
                  .wholeNumbers = true},
            .series = {{.kind = ChartSeries::Kind::Line,
                        .points = {{0, 0}, {last, 0}},
                        .colour = colours().mutedText,
                        .dashes = Qt::DashLine},
                       {.kind = ChartSeries::Kind::Line,
                        .points = pointsOf(totals),
                        .colour = colours().accent}},
            .tip = [totals](double x) { return app::signedText(valueNear(totals, x)); }};
}

Chart GameCharts::draws(const std::vector<int>& counts) {
    constexpr int kLowestTop = 3;
    const int draws = std::reduce(counts.begin(), counts.end());
    const auto cell = [counts](int number, int column) {
        return QString::number(column == 0 ? number : valueNear(counts, number));
    };
    return {.title = tr("Draws so far: %1").arg(app::countText(draws)),
            .x = {.range = {-0.5, static_cast<double>(counts.size()) - 0.5}},
            .y = {.range = {0, 1.2 * std::max(std::ranges::max(counts), kLowestTop)},
                  .label = [](double count) { return QString::number(count); },
                  .wholeNumbers = true},
            .series = {{.points = pointsOf(counts), .colour = colours().accent}},
            .tip =
                [counts, draws](double x) {
                    return tr("%1 came up in %2 of %3 draws.")
                        .arg(qRound(x))
                        .arg(valueNear(counts, x))
                        .arg(draws);
                },
            .table = {{tr("Number"), tr("Drawn")}, static_cast<int>(counts.size()), cell}};
}

} // namespace alea::gui
