#include "app/dice/files/spreadsheet.h"

#include "app/dice/dice_text.h"

#include <QLocale>

#include <new>

namespace alea::app {
namespace {

constexpr unsigned kMeanPlaces = 6;

} // namespace

TableFormat clipboardFormat() {
    return {'\t', QLocale().decimalPoint() == "," ? ',' : '.'};
}

std::string oneLine(const QString& text) {
    return text.simplified().toStdString();
}

std::string Spreadsheet::ofChances(const Report& report, TableFormat format,
                                   const dice::Control& control) {
    internal::TableWriter sheet(format);
    sheet.text(oneLine(tr("Total")));
    for (const DiceAnswer& answer : report.answers) {
        for (const QString& comparison : DiceText::comparisons()) {
            sheet.text(oneLine(QString("%1 (%2)").arg(answer.label, comparison)));
        }
    }
    sheet.endRow();
    for (qsizetype row = 0; row < report.outcomes.size() && !control.stop.stop_requested(); ++row) {
        const Outcome outcome = report.outcomes[row];
        sheet.whole(outcome);
        for (const DiceAnswer& answer : report.answers) {
            for (const Comparison comparison : kComparisons) {
                sheet.chance(answer.odds->distribution.chance(comparison, outcome));
            }
        }
        sheet.endRow();
        // A text that grows, or becomes Qt's, is there three times for a moment.
        if (control.reserve && !control.reserve(3 * static_cast<double>(sheet.size()))) {
            throw std::bad_alloc();
        }
        if (control.progress) {
            control.progress(static_cast<double>(row) /
                             static_cast<double>(report.outcomes.size()));
        }
    }
    return sheet.take();
}

void Spreadsheet::addStatisticsHeaders(internal::TableWriter& sheet) {
    for (const QString& header :
         {tr("Mean"), tr("Deviation"), tr("Median"), tr("Mode"), tr("Lowest"), tr("Highest")}) {
        sheet.text(oneLine(header));
    }
}

void Spreadsheet::addStatistics(internal::TableWriter& sheet, const Distribution& distribution,
                                const Statistics& statistics) {
    sheet.decimal(toDecimal(statistics.mean, kMeanPlaces));
    sheet.decimal(toDecimal(statistics.deviation(kMeanPlaces), kMeanPlaces));
    for (const Outcome outcome :
         {statistics.median, statistics.mode, distribution.min(), distribution.max()}) {
        sheet.whole(outcome);
    }
}

std::string Spreadsheet::ofStatistics(const Report& report, TableFormat format) {
    internal::TableWriter sheet(format);
    sheet.text(oneLine(tr("Formula")));
    addStatisticsHeaders(sheet);
    sheet.text(oneLine(tr("Target")));
    sheet.text(oneLine(tr("Chance in one roll")));
    sheet.endRow();
    for (const DiceAnswer& answer : report.answers) {
        sheet.text(oneLine(answer.label));
        addStatistics(sheet, answer.odds->distribution, answer.odds->statistics);
        sheet.text(oneLine(DiceText::question(report.questionFor(answer))));
        sheet.chance(answer.single);
        sheet.endRow();
    }
    return sheet.take();
}

std::string Spreadsheet::ofTrial(const DiceTrial& trial, TableFormat format) {
    internal::TableWriter sheet(format);
    for (const QString& header :
         {tr("Total"), tr("Times rolled"), tr("Share"), tr("Exact chance")}) {
        sheet.text(oneLine(header));
    }
    sheet.endRow();
    const Distribution& distribution = trial.answer.odds->distribution;
    for (std::size_t place = 0; place < distribution.size(); ++place) {
        const dice::Score score = trial.scoreAt(place);
        sheet.whole(distribution.outcomes()[place]).whole(score.hits);
        score.tries > 0 ? sheet.chance(score.share()) : sheet.text("");
        sheet.chance({distribution.weight(place), distribution.total()}).endRow();
    }
    return sheet.take();
}

std::string Spreadsheet::ofSweep(const SweepReport& report, TableFormat format) {
    const dice::Sweep& sweep = *report.sweep;
    const std::vector<Question> questions = report.tableQuestions();
    internal::TableWriter sheet(format);
    sheet.text(oneLine(QString::fromStdString(sweep.name)));
    for (std::size_t formula = 0; formula < sweep.curves.size(); ++formula) {
        const auto head = [&](const QString& what) {
            sheet.text(oneLine(report.isComparison()
                                   ? QString("%1 (%2)").arg(report.label(formula), what)
                                   : what));
        };
        head(tr("Mean"));
        for (const Question question : questions) {
            head(DiceText::question(question));
        }
    }
    sheet.endRow();
    for (std::size_t place = 0; place < sweep.values.size(); ++place) {
        sheet.whole(sweep.values[place]);
        for (const dice::Sweep::Curve& curve : sweep.curves) {
            const auto& point = curve.points[place];
            point ? sheet.decimal(toDecimal(point->mean, kMeanPlaces)) : sheet.text("");
            for (const Question question : questions) {
                point
                    ? sheet.chance(point->distribution.chance(question.comparison, question.target))
                    : sheet.text("");
            }
        }
        sheet.endRow();
    }
    return sheet.take();
}

} // namespace alea::app
