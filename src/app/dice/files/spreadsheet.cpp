#include "app/dice/spreadsheet.h"

#include "app/dice/dice_text.h"

#include <QLocale>

#include <new>

namespace alea::app {
namespace {

constexpr unsigned kMeanPlaces = 6;

struct Spreadsheet {
    Q_DECLARE_TR_FUNCTIONS(Spreadsheet)
};

} // namespace

TableFormat clipboardFormat() {
    return {'\t', QLocale().decimalPoint() == "," ? ',' : '.'};
}

std::string oneLine(const QString& text) {
    return text.simplified().toStdString();
}

std::string chancesSheet(const Report& report, TableFormat format, const dice::Control& control) {
    internal::TableWriter sheet(format);
    sheet.text(oneLine(Spreadsheet::tr("Total")));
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

std::string statisticsSheet(const Report& report, TableFormat format) {
    internal::TableWriter sheet(format);
    for (const QString& header :
         {Spreadsheet::tr("Formula"), Spreadsheet::tr("Mean"), Spreadsheet::tr("Deviation"),
          Spreadsheet::tr("Median"), Spreadsheet::tr("Mode"), Spreadsheet::tr("Lowest"),
          Spreadsheet::tr("Highest"), Spreadsheet::tr("Target"),
          Spreadsheet::tr("Chance in one roll")}) {
        sheet.text(oneLine(header));
    }
    sheet.endRow();
    for (const DiceAnswer& answer : report.answers) {
        const Statistics& statistics = answer.odds->statistics;
        const Distribution& distribution = answer.odds->distribution;
        sheet.text(oneLine(answer.label));
        sheet.decimal(toDecimal(statistics.mean, kMeanPlaces));
        sheet.decimal(toDecimal(statistics.deviation(kMeanPlaces), kMeanPlaces));
        for (const Outcome outcome :
             {statistics.median, statistics.mode, distribution.min(), distribution.max()}) {
            sheet.whole(outcome);
        }
        sheet.text(oneLine(DiceText::question(report.comparison, answer.target)));
        sheet.chance(answer.single);
        sheet.endRow();
    }
    return sheet.take();
}

std::string sweepSheet(const dice::Sweep& sweep, TableFormat format) {
    internal::TableWriter sheet(format);
    sheet.text(oneLine(QString::fromStdString(sweep.parameter)));
    sheet.text(oneLine(Spreadsheet::tr("Mean")));
    for (const Outcome target : sweep.targets) {
        sheet.text(oneLine(DiceText::question(sweep.comparison, target)));
    }
    sheet.endRow();
    for (const dice::Sweep::Row& row : sweep.rows) {
        sheet.whole(row.value);
        sheet.decimal(toDecimal(row.mean, kMeanPlaces));
        for (const Probability& chance : row.chances) {
            sheet.chance(chance);
        }
        sheet.endRow();
    }
    return sheet.take();
}

} // namespace alea::app
