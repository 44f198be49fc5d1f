#include "gui/dice/experiment/experiment_charts.h"

#include "app/dice/dice_text.h"
#include "app/dice/experiment/experiment_text.h"
#include "gui/common/look/theme.h"
#include "gui/dice/chart_parts.h"
#include "gui/dice/panel_support.h"

#include <cmath>

namespace alea::gui {
namespace {

using app::ExperimentText;

double shareOf(dice::Score score) {
    return static_cast<double>(score.hits) / score.tries;
}

/// From where it last came into `shown`, since the first rolls swing far beyond it.
QList<QPointF> courseWithin(const std::vector<dice::Score>& course, Interval shown) {
    QList<QPointF> line;
    for (const dice::Score score : course) {
        const double share = std::clamp(shareOf(score), shown.min, shown.max);
        if (share != shareOf(score)) {
            line.clear();
        }
        line.append({static_cast<double>(score.tries), share});
    }
    return line;
}

ChartSeries bandAround(double chance, int rolls, Interval shown) {
    constexpr int kBandSteps = 60;
    ChartSeries band{.kind = ChartSeries::Kind::Band,
                     .colour = mix(colours().surface, colours().neutral, 0.35)};
    for (int step = 0; step <= kBandSteps; ++step) {
        // The steps are short where the band narrows fast.
        const double x = 1 + (rolls - 1) * std::pow(static_cast<double>(step) / kBandSteps, 2);
        const double margin = dice::shareMargin(chance, x);
        band.points.append({x, std::min(chance + margin, shown.max)});
        band.lower.append({x, std::max(chance - margin, shown.min)});
    }
    return band;
}

} // namespace

Chart ExperimentCharts::histogram(const SharedTrial& trial) {
    constexpr double kMostLevels = 100;
    const Distribution& distribution = trial->answer.odds->distribution;
    const double spacing = trial->spacing;
    Chart chart;
    chart.title = tr("Share of each total in the rolls");
    chart.x.range = withRoomForBars(trial->answer.odds->bulk, spacing);
    chart.zoomLimits = withRoomForBars({distribution.min(), distribution.max()}, spacing);
    chart.series = groupedBars({{trial->answer.index, trial->shares,
                                 app::pointsMeeting(trial->question, distribution, trial->shares)}},
                               spacing);
    chart.series.append({.kind = chart.x.range.length() / spacing > kMostLevels
                                     ? ChartSeries::Kind::Line
                                     : ChartSeries::Kind::Levels,
                         .points = trial->exact,
                         .colour = colours().text,
                         .barWidth = spacing});
    chart.tip = [trial](double x) {
        return ExperimentText::histogramTip(*trial, trial->placeAt(x));
    };
    chart.table = {{tr("Total"), tr("Times rolled"), tr("Share"), tr("Exact chance")},
                   static_cast<int>(distribution.size()),
                   [trial, distribution](int row, int column) {
                       const auto place = static_cast<std::size_t>(row);
                       const dice::Score score = trial->scoreAt(place);
                       return QStringList{app::countText(distribution.outcomes()[place]),
                                          app::countText(score.hits), ExperimentText::share(score),
                                          app::DiceText::telling(
                                              {distribution.weight(place), distribution.total()})}
                           .at(column);
                   }};
    return chart;
}

Chart ExperimentCharts::course(const SharedTrial& trial) {
    constexpr int kFewestRolls = 10;
    constexpr double kMarginsInView = 8;
    const std::vector<dice::Score>& course = trial->tally.course;
    const int rolls = std::max(trial->size(), kFewestRolls);
    const double chance = trial->answer.single.toDouble();
    const double latest = course.empty() ? chance : shareOf(course.back());
    const double half = std::max({kMarginsInView * dice::shareMargin(chance, rolls),
                                  1.2 * std::abs(latest - chance), 1.0 / rolls});
    Chart chart;
    chart.title = ExperimentText::courseHeadline().title;
    chart.x.range = {0, 1.01 * rolls};
    chart.y.range = {std::max(chance - half, 0.0), std::min(chance + half, 1.0)};
    const QList<QPointF> line = courseWithin(course, chart.y.range);
    chart.series = {
        bandAround(chance, rolls, chart.y.range),
        {ChartSeries::Kind::Line, {{1, chance}, QPointF(rolls, chance)}, colours().text},
        {ChartSeries::Kind::Line, line, formulaColour(trial->answer.index)},
        formulaDots(trial->answer.index, line.mid(line.size() - 1))};
    if (!course.empty()) {
        chart.tip = [trial](double x) {
            const auto& scores = trial->tally.course;
            return ExperimentText::countAndShare(*std::ranges::lower_bound(
                scores.begin(), scores.end() - 1, qRound(x), {}, &dice::Score::tries));
        };
    }
    chart.table = {{tr("Rolls"), tr("Hits"), tr("Share")},
                   static_cast<int>(course.size()),
                   [trial](int row, int column) {
                       const dice::Score score =
                           trial->tally.course.at(static_cast<std::size_t>(row));
                       return QStringList{app::countText(score.tries), app::countText(score.hits),
                                          ExperimentText::share(score)}
                           .at(column);
                   }};
    return chart;
}

} // namespace alea::gui
