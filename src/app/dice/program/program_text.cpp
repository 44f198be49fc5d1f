#include "app/dice/program/program_text.h"

#include "app/common/text.h"
#include "app/dice/dice_text.h"
#include "app/dice/files/spreadsheet.h"
#include "engine/internal/program/table.h"

#include <QLocale>

#include <cmath>
#include <new>

namespace alea::app {
namespace {

constexpr qsizetype kLongestTipName = 40;
constexpr qsizetype kMostTipLines = 16;

QString tipLine(const QString& name, const QString& figure) {
    return DiceText::shortened(name, kLongestTipName) + ": " + figure;
}

QStringList chanceTips(const ProgramPlot& plot, double x) {
    // A double may lie just past the outcomes.
    const auto outcome = static_cast<Outcome>(std::clamp(std::round(x), -9.2e18, 9.2e18));
    const QString name = ProgramText::outcomeName(plot, outcome);
    QStringList lines{ProgramText::views().at(static_cast<int>(plot.view)) + ' ' + name};
    for (const ProgramOutput* output : plot.outputs.first(plot.series.size())) {
        const Probability chance = output->odds->chance(plot.comparison(), outcome);
        lines.append(tipLine(output->title, plot.series.size() == 1
                                                ? DiceText::inFull(chance, false)
                                                : DiceText::telling(chance)));
    }
    return lines;
}

QStringList curveTips(const ProgramPlot& plot, double x) {
    QStringList lines;
    for (const ProgramPlot::Series& series : plot.series) {
        for (const ProgramOutput* output : series.outputs) {
            if (!output->point || static_cast<double>(output->point->value) == x) {
                lines.append(
                    tipLine(output->title, ProgramText::mean(*output, plot.meansAreChances)));
            }
        }
    }
    return lines;
}

/// Of means and bands, which have a point for each output.
QStringList outputTips(const ProgramPlot& plot, double x) {
    const QList<QPointF>& points = plot.series.front().points;
    const qsizetype place =
        std::min(std::ranges::lower_bound(points, std::round(x), {}, &QPointF::x) - points.begin(),
                 points.size() - 1);
    const ProgramOutput& output = *plot.outputs.at(place);
    if (plot.kind == ProgramPlot::Kind::Means) {
        return {tipLine(output.title, ProgramText::mean(output, plot.meansAreChances))};
    }
    QStringList lines{DiceText::shortened(output.title, kLongestTipName)};
    for (qsizetype band = plot.series.size(); band-- > 0;) {
        lines.append(tipLine(plot.series[band].name, DiceText::telling(plot.shares[place][band])));
    }
    return lines;
}

} // namespace

QStringList ProgramText::views() {
    return {tr("Exactly"), tr("At least"), tr("At most"), tr("Means")};
}

QString ProgramText::status(const ProgramReport& report) {
    const QString time =
        report.milliseconds < 1000
            ? tr("%1 ms").arg(std::max(qRound(report.milliseconds), 1))
            : tr("%1 s").arg(QLocale().toString(report.milliseconds / 1000, 'f', 1));
    return tr("%n outputs, exact, in %1", "%n output, exact, in %1",
              static_cast<int>(report.outputs.size()))
        .arg(time);
}

QString ProgramText::title(const ProgramPlot& plot) {
    const QStringList titles{tr("Chance of each outcome"), tr("Chance of at least each outcome"),
                             tr("Chance of at most each outcome"),
                             plot.meansAreChances ? tr("Chance of a 1") : tr("Mean")};
    return titles.at(static_cast<int>(plot.view));
}

QString ProgramText::footnote(const ProgramPlot& plot) {
    if (!plot.report) {
        return {};
    }
    const auto& outputs = plot.report->outputs;
    if (outputs.empty()) {
        return tr("Nothing to show yet. Write a line such as: output 3d6");
    }
    if (plot.outputs.isEmpty()) {
        return std::ranges::none_of(outputs, [](const auto& one) { return one.odds.has_value(); })
                   ? tr("No output has any outcome.")
                   : tr("Tick an output below to show it.");
    }
    return plot.seriesLeftOut == 0
               ? QString()
               : tr("Only the first %1 of %2 are drawn. Untick some to see the rest.")
                     .arg(countText(plot.series.size()),
                          countText(plot.series.size() + plot.seriesLeftOut));
}

QString ProgramText::tip(const ProgramPlot& plot, double x) {
    QStringList lines = plot.kind == ProgramPlot::Kind::Chances  ? chanceTips(plot, x)
                        : plot.kind == ProgramPlot::Kind::Curves ? curveTips(plot, x)
                                                                 : outputTips(plot, x);
    if (lines.size() > kMostTipLines + 1) {
        lines = lines.first(kMostTipLines) << "…";
    }
    return lines.join('\n');
}

QString ProgramText::outcomeName(const ProgramPlot& plot, Outcome outcome) {
    QStringList names;
    for (const ProgramOutput* output : plot.outputs.first(plot.series.size())) {
        names.append(output->nameOf(outcome));
    }
    names.removeDuplicates();
    return names.size() == 1 ? DiceText::shortened(names.front(), kLongestTipName)
                             : countText(outcome);
}

QString ProgramText::mean(const ProgramOutput& output, bool asChance) {
    if (!output.odds) {
        return "–";
    }
    const bool isYesOrNo = output.odds->min() >= 0 && output.odds->max() <= 1;
    return asChance && isYesOrNo ? percentText(output.odds->chance(Comparison::Exactly, 1))
                                 : twoDecimalsText(output.statistics.mean);
}

QString ProgramText::deviation(const ProgramOutput& output) {
    return output.odds ? twoDecimalsText(output.deviation) : "–";
}

QString ProgramText::range(const ProgramOutput& output) {
    if (!output.odds) {
        return tr("no outcomes");
    }
    return output.odds->size() == 1 ? countText(output.odds->min())
                                    : DiceText::range({output.odds->min(), output.odds->max()});
}

QString ProgramText::summary(const ProgramOutput& output) {
    return tr("Mean %1 · deviation %2 · %3")
        .arg(mean(output, false), deviation(output), range(output));
}

std::string ProgramText::chancesSheet(const ProgramPlot& plot, TableFormat format,
                                      const dice::Control& control) {
    const bool withLabels =
        std::ranges::any_of(plot.outputs, [](const auto* one) { return !one->labels.empty(); });
    QStringList headers{tr("Output"), tr("Outcome")};
    if (withLabels) {
        headers.append(tr("Name"));
    }
    internal::TableWriter sheet(format);
    for (const QString& header : headers + views().first(3)) {
        sheet.text(oneLine(header));
    }
    sheet.endRow();
    for (qsizetype i = 0; i < plot.outputs.size() && !control.stop.stop_requested(); ++i) {
        const ProgramOutput& output = *plot.outputs[i];
        // A text that grows, or becomes Qt's, is there three times for a moment.
        const std::size_t bytes = sheet.size() + output.odds->size() * (output.name.size() + 100);
        if (control.reserve && !control.reserve(3 * static_cast<double>(bytes))) {
            throw std::bad_alloc();
        }
        program::addRows(sheet, output, withLabels);
        if (control.progress) {
            control.progress(static_cast<double>(i) / static_cast<double>(plot.outputs.size()));
        }
    }
    return sheet.take();
}

std::string ProgramText::statisticsSheet(const ProgramPlot& plot, TableFormat format) {
    internal::TableWriter sheet(format);
    sheet.text(oneLine(tr("Output")));
    Spreadsheet::addStatisticsHeaders(sheet);
    sheet.endRow();
    for (const ProgramOutput* output : plot.outputs) {
        sheet.text(oneLine(output->title));
        Spreadsheet::addStatistics(sheet, *output->odds, output->statistics);
        sheet.endRow();
    }
    return sheet.take();
}

} // namespace alea::app
