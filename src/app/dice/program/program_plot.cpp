#include "app/dice/program/program_plot.h"

#include <map>

namespace alea::app {
namespace {

/// More cannot be told apart by their colours.
constexpr qsizetype kMostBands = 16;

int& colourOf(ProgramPlot& plot, const ProgramOutput* output) {
    return plot.colours[output - plot.report->outputs.data()];
}

QString variableOf(const ProgramPlot& plot, const ProgramOutput& output) {
    return QString::fromStdString(plot.report->curves[output.point->curve].variable);
}

void plotChances(ProgramPlot& plot) {
    // Each point takes its time on the screen.
    constexpr std::size_t kMostPoints = 2'000'000;
    std::size_t points = 0;
    for (const ProgramOutput* output : std::as_const(plot.outputs)) {
        points += output->odds->size();
        if (plot.series.size() == ProgramPlot::kMostSeries || points > kMostPoints) {
            break;
        }
        colourOf(plot, output) = static_cast<int>(plot.series.size());
        ProgramPlot::Series& series = plot.series.emplace_back(ProgramPlot::Series{output->title});
        const std::vector<double> chances = output->odds->plot(plot.comparison());
        for (std::size_t i = 0; i < chances.size(); ++i) {
            series.points.append({static_cast<double>(output->odds->outcomes()[i]), chances[i]});
        }
    }
    plot.seriesLeftOut = plot.outputs.size() - plot.series.size();
}

/// The names of all outcomes, by the lowest that has each. Empty if they make no bands.
QStringList bandNames(const QList<const ProgramOutput*>& outputs) {
    constexpr std::size_t kMostOutcomes = 20'000;
    std::multimap<Outcome, QString> named;
    std::size_t outcomes = 0;
    for (const ProgramOutput* output : outputs) {
        outcomes += output->odds->size();
        if (output->labels.empty() || outcomes > kMostOutcomes) {
            return {};
        }
        for (const Outcome outcome : output->odds->outcomes()) {
            named.emplace(outcome, output->nameOf(outcome));
        }
    }
    QStringList names;
    for (const auto& [outcome, name] : named) {
        names.append(name);
    }
    names.removeDuplicates();
    return names.size() > kMostBands ? QStringList() : names;
}

QList<Probability> sharesOf(const ProgramOutput& output, const QStringList& bands) {
    const Distribution& odds = *output.odds;
    QList<mpz_class> ways(bands.size());
    for (std::size_t i = 0; i < odds.size(); ++i) {
        ways[bands.indexOf(output.nameOf(odds.outcomes()[i]))] += odds.weight(i);
    }
    QList<Probability> shares;
    for (const mpz_class& count : std::as_const(ways)) {
        shares.emplace_back(count, odds.total());
    }
    return shares;
}

void plotBands(ProgramPlot& plot) {
    plot.kind = ProgramPlot::Kind::Bands;
    const auto leavesCurve = [](const ProgramOutput* a, const ProgramOutput* b) {
        return !a->point || !b->point || a->point->curve != b->point->curve ||
               a->point->value >= b->point->value;
    };
    // A few columns say more than slopes between them.
    constexpr qsizetype kFewestForSlopes = 5;
    const bool isCurve =
        plot.outputs.size() >= kFewestForSlopes &&
        std::ranges::adjacent_find(plot.outputs, leavesCurve) == plot.outputs.end();
    plot.variable = isCurve ? variableOf(plot, *plot.outputs.front()) : QString();
    for (const QString& name : std::as_const(plot.bands)) {
        plot.series.append({name});
    }
    for (qsizetype place = 0; place < plot.outputs.size(); ++place) {
        const ProgramOutput* output = plot.outputs[place];
        colourOf(plot, output) = 0;
        double top = 0;
        for (qsizetype band = 0; band < plot.bands.size(); ++band) {
            top += plot.shares[place][band].toDouble();
            plot.series[band].points.append(
                {static_cast<double>(isCurve ? output->point->value : place), top});
        }
    }
}

/// False if no curve has two points.
bool plotCurves(ProgramPlot& plot) {
    QList<QList<const ProgramOutput*>> lines;
    std::map<std::size_t, qsizetype> lineOfCurve;
    for (const ProgramOutput* output : std::as_const(plot.outputs)) {
        const qsizetype line =
            output->point ? lineOfCurve.emplace(output->point->curve, lines.size()).first->second
                          : lines.size();
        lines.resize(std::max(lines.size(), line + 1));
        lines[line].append(output);
    }
    if (lines.size() == plot.outputs.size()) {
        return false;
    }
    plot.kind = ProgramPlot::Kind::Curves;
    plot.seriesLeftOut = std::max<qsizetype>(lines.size() - ProgramPlot::kMostSeries, 0);
    lines.resize(lines.size() - plot.seriesLeftOut);
    QStringList variables;
    for (QList<const ProgramOutput*>& line : lines) {
        const ProgramOutput& first = *line.front();
        ProgramPlot::Series series{first.title};
        if (first.point) {
            const auto name =
                QString::fromStdString(plot.report->curves[first.point->curve].name).simplified();
            series.name = name.isEmpty() ? first.title + " … " + line.back()->title : name;
            variables.append(variableOf(plot, first));
            std::ranges::stable_sort(line, {}, [](const auto* one) { return one->point->value; });
        }
        for (const ProgramOutput* output : std::as_const(line)) {
            colourOf(plot, output) = static_cast<int>(plot.series.size());
            if (output->point) {
                series.points.append({static_cast<double>(output->point->value), output->mean});
            }
        }
        series.outputs = line;
        plot.series.append(std::move(series));
    }
    variables.removeDuplicates();
    plot.variable = variables.join(", ");
    return !variables.isEmpty();
}

void plotMeans(ProgramPlot& plot) {
    plot.meansAreChances = std::ranges::all_of(std::as_const(plot.outputs), [](const auto* output) {
        return output->odds->min() >= 0 && output->odds->max() <= 1;
    });
    if (plotCurves(plot)) {
        return;
    }
    plot.kind = ProgramPlot::Kind::Means;
    plot.seriesLeftOut = 0;
    plot.series = {{}};
    for (qsizetype place = 0; place < plot.outputs.size(); ++place) {
        colourOf(plot, plot.outputs[place]) = 0;
        plot.series[0].points.append({static_cast<double>(place), plot.outputs[place]->mean});
    }
}

} // namespace

SharedProgramPlot plotOf(SharedProgramReport report, const std::vector<std::size_t>& ticked,
                         ProgramView view) {
    auto plot = std::make_shared<ProgramPlot>(ProgramPlot{std::move(report), view});
    if (!plot->report) {
        return plot;
    }
    plot->colours.fill(-1, std::ssize(plot->report->outputs));
    for (const std::size_t place : ticked) {
        if (const ProgramOutput& output = plot->report->outputs.at(place); output.odds) {
            plot->outputs.append(&output);
        }
    }
    plot->bands = view == ProgramView::Exactly ? bandNames(plot->outputs) : QStringList();
    for (qsizetype i = 0; i < plot->outputs.size() && !plot->bands.isEmpty(); ++i) {
        plot->shares.append(sharesOf(*plot->outputs[i], plot->bands));
    }
    if (plot->shares.size() > 1) {
        plotBands(*plot);
    } else if (view == ProgramView::Means && !plot->outputs.isEmpty()) {
        plotMeans(*plot);
    } else {
        plotChances(*plot);
    }
    return plot;
}

} // namespace alea::app
