#include "gui/roulette/trial_charts.h"

#include "app/common/text.h"
#include "gui/common/look/theme.h"

#include <cmath>

namespace alea::gui {
namespace {

using SeriesKind = ChartSeries::Kind;

/// Before this, a frequency can only jump between its extremes.
constexpr int kFirstChartedDraws = 10;

void extendBand(ChartSeries& band, double x, Range counts, int draws) {
    band.points.append({x, static_cast<double>(counts.max) / draws});
    band.lower.append({x, static_cast<double>(counts.min) / draws});
}

} // namespace

Chart TrialCharts::frequencies(const app::Trial& trial, const roulette::Tally& player) {
    const int size = trial.wheel.size();
    ChartSeries chances{.kind = SeriesKind::Bars,
                        .colour = colours().neutral,
                        .name = tr("Probability"),
                        .barWidth = 0.6};
    ChartSeries seen{.kind = SeriesKind::Dots, .colour = colours().accent, .name = tr("Frequency")};
    ChartSeries allowed = band();
    int within = 0;
    for (int number = 0; number < size; ++number) {
        chances.points.append({static_cast<double>(number), trial.wheel.chance(number).toDouble()});
        seen.points.append({static_cast<double>(number), trial.frequency(number).toDouble()});
        within += trial.isWithinBand(number) ? 1 : 0;
        // A box for each number: the band has no height in between.
        const Range counts = trial.bands(number).back();
        for (const auto& [shift, box] : {std::pair(-0.42, Range{}), std::pair(-0.42, counts),
                                         std::pair(0.42, counts), std::pair(0.42, Range{})}) {
            extendBand(allowed, number + shift, box, trial.draws());
        }
    }
    Chart chart;
    chart.title = tr("%1 draws: %2 of %3 numbers lie in their band")
                      .arg(app::countText(trial.draws()))
                      .arg(within)
                      .arg(size);
    chart.x.range = {-0.5, size - 0.5};
    chart.series = {chances, allowed, seen};
    // Fewer would tower over the rest, and say nothing.
    if (player.draws >= kFirstChartedDraws && std::ssize(player.counts) == size) {
        ChartSeries own{
            .colour = colours().series[2], .name = tr("Yours"), .barWidth = 0.4, .barShift = 0.2};
        chart.series[0].barWidth = own.barWidth;
        chart.series[0].barShift = -own.barShift;
        for (int number = 0; number < size; ++number) {
            own.points.append(
                {static_cast<double>(number), app::frequencyIn(player, number).toDouble()});
        }
        chart.series.insert(1, own);
    }
    chart.tip = [trial](double x) {
        return describe(trial, std::clamp(qRound(x), 0, trial.wheel.size() - 1),
                        trial.tallies.size() - 1);
    };
    return chart;
}

Chart TrialCharts::convergence(const app::Trial& trial, int number) {
    const Probability chance = trial.wheel.chance(number);
    const Interval x{std::log10(kFirstChartedDraws), std::log10(trial.draws())};
    ChartSeries seen{.kind = SeriesKind::Line, .colour = colours().accent};
    ChartSeries allowed = band();
    allowed.name.clear();
    for (std::size_t step = 0; step < trial.tallies.size(); ++step) {
        const roulette::Tally& tally = trial.tallies[step];
        if (tally.draws >= kFirstChartedDraws) {
            seen.points.append(
                {std::log10(tally.draws), app::frequencyIn(tally, number).toDouble()});
            extendBand(allowed, std::log10(tally.draws), trial.bands(number)[step], tally.draws);
        }
    }
    const ChartSeries goal{.kind = SeriesKind::Line,
                           .points = {{x.min, chance.toDouble()}, {x.max, chance.toDouble()}},
                           .colour = colours().mutedText,
                           .dashes = Qt::DashLine};
    Chart chart;
    chart.title =
        tr("The frequency of %1 closes in on %2").arg(number).arg(app::percentText(chance));
    chart.x = {x, [](double power) { return app::countText(qRound(std::pow(10, power))); }};
    if (!chance.isImpossible()) {
        chart.y.range = {0, std::min(3 * chance.toDouble(), 1.0)};
    }
    chart.series = {allowed, goal, seen};
    chart.tip = [trial, number](double power) {
        const auto tally = std::ranges::lower_bound(trial.tallies, qRound(std::pow(10, power)), {},
                                                    &roulette::Tally::draws);
        return describe(trial, number,
                        std::min(static_cast<std::size_t>(tally - trial.tallies.begin()),
                                 trial.tallies.size() - 1));
    };
    chart.table = {{tr("Draws"), tr("Frequency")},
                   static_cast<int>(trial.tallies.size()),
                   [tallies = trial.tallies, number](int row, int column) {
                       const roulette::Tally& tally = tallies[static_cast<std::size_t>(row)];
                       return column == 0 ? app::countText(tally.draws)
                                          : app::percentText(app::frequencyIn(tally, number));
                   }};
    return chart;
}

ChartSeries TrialCharts::band() {
    QColor colour = colours().series[1];
    colour.setAlphaF(0.38F);
    return {.kind = SeriesKind::Band,
            .colour = colour,
            .name = tr("%1% band").arg(roulette::kBandPercent)};
}

QString TrialCharts::describe(const app::Trial& trial, int number, std::size_t step) {
    const roulette::Tally& tally = trial.tallies[step];
    const Probability frequency = app::frequencyIn(tally, number);
    const Range counts = trial.bands(number)[step];
    return tr("%1 has a probability of %2.")
               .arg(number)
               .arg(app::percentText(trial.wheel.chance(number))) +
           '\n' +
           tr("It came up in %1 draws: %2.")
               .arg(app::fractionText(frequency), app::percentText(frequency)) +
           '\n' +
           tr("In %1 of 100 trials its count is from %2 to %3.")
               .arg(roulette::kBandPercent)
               .arg(app::countText(counts.min), app::countText(counts.max));
}

} // namespace alea::gui
