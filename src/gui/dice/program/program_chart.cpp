#include "gui/dice/program/program_chart.h"

#include "app/common/text.h"
#include "app/dice/dice_text.h"
#include "app/dice/program/program_text.h"
#include "gui/common/look/theme.h"
#include "gui/dice/chart_parts.h"
#include "gui/dice/panel_support.h"

#include <QLocale>

#include <cmath>

namespace alea::gui {
namespace {

using app::ProgramOutput;
using app::ProgramPlot;
using app::ProgramText;
using app::SharedProgramPlot;

/// Past so many points, dots would blur a line.
constexpr qsizetype kMostDottedPoints = 30;

void addLine(Chart& chart, qsizetype index, const QString& name, const QList<QPointF>& points) {
    if (points.size() > 1) {
        chart.series.append({ChartSeries::Kind::Line, points, seriesColour(index), name,
                             formulaDashes(static_cast<int>(index))});
    } else {
        chart.series.append({ChartSeries::Kind::Dots, points, seriesColour(index), name});
    }
}

/// Has a name for each whole number from 0 on.
ChartAxis axisOfOutputs(const SharedProgramPlot& plot) {
    const auto name = [plot](qsizetype longest, double x) {
        const qsizetype place = qRound64(x);
        return place >= 0 && place < plot->outputs.size()
                   ? app::DiceText::shortened(plot->outputs[place]->title, longest)
                   : QString();
    };
    return {.range = withRoomForBars({0, plot->outputs.size() - 1}, 1),
            .label = std::bind_front(name, 28),
            .shortLabel = std::bind_front(name, 12)};
}

ChartAxis axisOfMeans(const ProgramPlot& plot) {
    if (plot.meansAreChances) {
        return {};
    }
    double lowest = 0;
    double highest = 0;
    for (const ProgramOutput* output : plot.outputs) {
        lowest = std::min(lowest, output->mean);
        highest = std::max(highest, output->mean);
    }
    return {
        .range = {1.05 * lowest, highest > lowest ? 1.08 * highest : 1},
        .label = [](double mean) { return QLocale().toString(mean, 'g', 12).replace('-', u'−'); }};
}

DataTable tableOfChances(const SharedProgramPlot& plot) {
    const QList<const ProgramOutput*> drawn = plot->outputs.first(plot->series.size());
    QList<Outcome> outcomes;
    DataTable table{{ProgramText::tr("Outcome")}};
    for (const ProgramOutput* output : drawn) {
        table.headers.append(app::DiceText::shortName(output->title));
        const qsizetype before = outcomes.size();
        std::ranges::copy(output->odds->outcomes(), std::back_inserter(outcomes));
        std::inplace_merge(outcomes.begin(), outcomes.begin() + before, outcomes.end());
        outcomes.erase(std::unique(outcomes.begin(), outcomes.end()), outcomes.end());
    }
    table.rows = static_cast<int>(outcomes.size());
    table.cell = [plot, outcomes](int row, int column) {
        return column == 0 ? ProgramText::outcomeName(*plot, outcomes[row])
                           : app::DiceText::telling(plot->outputs[column - 1]->odds->chance(
                                 plot->comparison(), outcomes[row]));
    };
    return table;
}

void drawChances(Chart& chart, const SharedProgramPlot& plot) {
    const QList<const ProgramOutput*> drawn = plot->outputs.first(plot->series.size());
    dice::OutcomeRange shown = drawn.front()->bulk;
    dice::OutcomeRange whole = shown;
    std::vector<Outcome> marks;
    bool hasLabels = false;
    for (const ProgramOutput* output : drawn) {
        const auto outcomes = output->odds->outcomes();
        const dice::OutcomeRange range{outcomes.front(), outcomes.back()};
        whole = whole.joined(range);
        shown = shown.joined(output->labels.empty() ? output->bulk : range);
        hasLabels = hasLabels || !output->labels.empty();
        marks.insert(marks.end(), outcomes.begin(),
                     outcomes.begin() + std::min(std::ssize(outcomes), std::ptrdiff_t{1000}));
    }
    std::ranges::sort(marks);
    marks.erase(std::unique(marks.begin(), marks.end()), marks.end());
    const double spacing =
        std::min(dice::spacingOf(marks), drawn.size() == 1 ? drawn[0]->spacing : INFINITY);
    chart.x.range = withRoomForBars(shown, spacing);
    chart.zoomLimits = withRoomForBars(whole, spacing);
    chart.y.yieldsToValues = true;
    if (shown != whole) {
        chart.x.title =
            ProgramText::tr("Thin tails cut off. In full: %1").arg(app::DiceText::range(whole));
    }
    if (hasLabels) {
        const auto name = [plot](qsizetype longest, double x) {
            return app::DiceText::shortened(
                ProgramText::outcomeName(*plot, qRound64(std::clamp(x, -9e18, 9e18))), longest);
        };
        chart.x.label = std::bind_front(name, 28);
        chart.x.shortLabel =
            std::bind_front(name, std::clamp<qsizetype>(72 / std::ssize(marks), 4, 14));
    }
    const auto count = static_cast<double>(drawn.size());
    const bool hasBars = count == 1 || chart.x.range.length() / spacing * count <= kMostGroupedBars;
    const double width = count > 1 ? 0.92 * spacing / count : spacing;
    for (qsizetype i = 0; i < drawn.size(); ++i) {
        const auto& [name, points, outputs] = plot->series[i];
        if (hasBars) {
            chart.series.append({.points = points,
                                 .colour = seriesColour(i),
                                 .name = name,
                                 .barWidth = width,
                                 .barShift = width * (static_cast<double>(i) - (count - 1) / 2)});
        } else {
            addLine(chart, i, name,
                    app::lineThrough(points, drawn[i]->spacing, plot->comparison(), 0));
        }
    }
    chart.table = tableOfChances(plot);
}

void drawBands(Chart& chart, const SharedProgramPlot& plot) {
    const QList<QPointF>& lowest = plot->series.front().points;
    const bool hasSlopes = !plot->variable.isEmpty();
    chart.x = hasSlopes ? ChartAxis{.range = {lowest.front().x(), lowest.back().x()},
                                    .title = plot->variable}
                        : axisOfOutputs(plot);
    chart.y.range = {0, 1};
    // A column is a band that is shut on both sides.
    const auto edge = [&](qsizetype band) {
        constexpr double kHalfWidth = 0.35;
        QList<QPointF> points;
        for (const QPointF& point : plot->series[std::max<qsizetype>(band, 0)].points) {
            const double x = point.x();
            const double y = band < 0 ? 0 : point.y();
            points += hasSlopes ? QList<QPointF>{{x, y}}
                                : QList<QPointF>{{x - kHalfWidth, 0},
                                                 {x - kHalfWidth, y},
                                                 {x + kHalfWidth, y},
                                                 {x + kHalfWidth, 0}};
        }
        return points;
    };
    chart.table = {{ProgramText::tr("Output")}, static_cast<int>(plot->outputs.size())};
    for (qsizetype band = 0; band < plot->series.size(); ++band) {
        chart.series.append({.kind = ChartSeries::Kind::Band,
                             .points = edge(band),
                             .colour = seriesColour(band),
                             .name = plot->series[band].name,
                             .lower = edge(band - 1)});
        chart.table.headers.append(app::DiceText::shortName(plot->series[band].name));
    }
    chart.table.cell = [plot](int row, int column) {
        return column == 0 ? plot->outputs[row]->title
                           : app::DiceText::telling(plot->shares[row][column - 1]);
    };
    chart.table.shade = [plot](int row, int column) {
        return column == 0 ? 0 : plot->shares[row][column - 1].toDouble();
    };
}

void drawCurves(Chart& chart, const SharedProgramPlot& plot) {
    QList<Outcome> values;
    chart.table.headers = {plot->variable};
    for (const ProgramPlot::Series& series : plot->series) {
        chart.table.headers.append(app::DiceText::shortName(series.name));
        for (const ProgramOutput* output : series.outputs) {
            values += output->point ? QList{output->point->value} : QList<Outcome>();
        }
    }
    std::ranges::sort(values);
    values.erase(std::unique(values.begin(), values.end()), values.end());
    chart.x = {.range = withRoomForBars({values.front(), values.back()}, 0.5),
               .title = plot->variable};
    for (qsizetype i = 0; i < plot->series.size(); ++i) {
        const auto& [name, points, outputs] = plot->series[i];
        const double level = outputs.front()->mean;
        addLine(chart, i, name,
                !points.isEmpty() ? points
                                  : QList<QPointF>{{static_cast<double>(values.front()), level},
                                                   {static_cast<double>(values.back()), level}});
        if (points.size() > 1 && plot->outputs.size() <= kMostDottedPoints) {
            chart.series.append({ChartSeries::Kind::Dots, points, seriesColour(i)});
        }
    }
    chart.table.rows = static_cast<int>(values.size());
    chart.table.cell = [plot, values](int row, int column) {
        if (column == 0) {
            return app::countText(values[row]);
        }
        const auto& outputs = plot->series[column - 1].outputs;
        const auto found = std::ranges::find_if(outputs, [&](const ProgramOutput* output) {
            return !output->point || output->point->value == values[row];
        });
        return found == outputs.end() ? "–" : ProgramText::mean(**found, plot->meansAreChances);
    };
}

void drawMeans(Chart& chart, const SharedProgramPlot& plot) {
    chart.x = axisOfOutputs(plot);
    // Bars rise from the bottom, which is not where a negative mean starts.
    const bool hasBars = chart.y.range.min == 0;
    chart.series = {{hasBars ? ChartSeries::Kind::Bars : ChartSeries::Kind::Dots,
                     plot->series[0].points, seriesColour(0)}};
    chart.table = {{ProgramText::tr("Output"), chart.title, ProgramText::tr("Deviation"),
                    ProgramText::tr("Median")},
                   static_cast<int>(plot->outputs.size())};
    chart.table.cell = [plot](int row, int column) {
        const ProgramOutput& output = *plot->outputs[row];
        return QStringList{output.title, ProgramText::mean(output, plot->meansAreChances),
                           ProgramText::deviation(output), app::countText(output.statistics.median)}
            .at(column);
    };
}

bool namesFit(const ProgramPlot& plot, Room room) {
    // A marker and its gaps take about so many letters.
    constexpr qsizetype kMarkerLetters = 5;
    qsizetype letters = 0;
    for (const ProgramPlot::Series& series : plot.series) {
        letters += app::DiceText::shortName(series.name).size() + kMarkerLetters;
    }
    // A few names are worth showing even if they are cut, and a slide has no other key.
    return plot.series.size() <= (room == Room::Slide ? 10 : 4) ||
           letters <= (room == Room::Window ? 78 : 140);
}

} // namespace

QColor seriesColour(qsizetype index) {
    const qsizetype count = std::ssize(colours().series);
    return mix(formulaColour(static_cast<int>(index % count)), colours().surface,
               index / count % 2 == 0 ? 0 : 0.45);
}

Chart programChart(const SharedProgramPlot& plot, Room room) {
    Chart chart{.title = ProgramText::title(*plot)};
    if (plot->series.isEmpty()) {
        return chart;
    }
    chart.y = plot->view == app::ProgramView::Means ? axisOfMeans(*plot) : ChartAxis();
    // In the order of ProgramPlot::Kind.
    constexpr std::array kDrawers{drawChances, drawCurves, drawMeans, drawBands};
    kDrawers.at(static_cast<std::size_t>(plot->kind))(chart, plot);
    chart.tip = [plot](double x) { return ProgramText::tip(*plot, x); };
    // Nothing else tells what a band is.
    const bool hasLegend = plot->kind == ProgramPlot::Kind::Bands || namesFit(*plot, room);
    for (ChartSeries& series : chart.series) {
        series.name = hasLegend ? app::DiceText::shortName(series.name) : QString();
    }
    return chart;
}

} // namespace alea::gui
