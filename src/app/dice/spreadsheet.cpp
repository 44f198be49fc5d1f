#include "app/dice/spreadsheet.h"

#include "app/dice/dice_text.h"
#include "engine/probability/csv.h"

#include <QLocale>

#include <algorithm>
#include <new>

namespace alea::app {
namespace {

constexpr unsigned kMeanPlaces = 6;

struct Spreadsheet {
    Q_DECLARE_TR_FUNCTIONS(Spreadsheet)
};

void appendNumber(std::string& sheet, std::string number, SheetFormat format) {
    std::ranges::replace(number, '.', format.decimalPoint);
    sheet += format.separator;
    sheet += number;
}

void appendText(std::string& sheet, const QString& text, SheetFormat format) {
    sheet += format.separator;
    sheet += textCell(text, format);
}

} // namespace

SheetFormat SheetFormat::forClipboard() {
    return {'\t', QLocale().decimalPoint() == "," ? ',' : '.'};
}

std::string textCell(const QString& text, SheetFormat format) {
    QString cell = text.simplified();
    if (!cell.isEmpty() && QStringView(u"=+-@").contains(cell.front())) {
        cell.prepend('\'');
    }
    // Semicolons too, at which the spreadsheets of many countries split a line.
    if (cell.contains(format.separator) || cell.contains('"') || cell.contains(';')) {
        cell = '"' + cell.replace('"', "\"\"") + '"';
    }
    return cell.toStdString();
}

std::string chancesSheet(const Report& report, SheetFormat format, const dice::Control& control) {
    std::string sheet = textCell(Spreadsheet::tr("Total"), format);
    for (const DiceAnswer& answer : report.answers) {
        for (const QString& comparison : DiceText::comparisons()) {
            appendText(sheet, QString("%1 (%2)").arg(answer.label, comparison), format);
        }
    }
    sheet += '\n';
    for (qsizetype row = 0; row < report.outcomes.size() && !control.stop.stop_requested(); ++row) {
        const Outcome outcome = report.outcomes[row];
        sheet += std::to_string(outcome);
        for (const DiceAnswer& answer : report.answers) {
            for (const Comparison comparison : kComparisons) {
                appendNumber(sheet,
                             csvDecimal(answer.odds->distribution.chance(comparison, outcome)),
                             format);
            }
        }
        sheet += '\n';
        // A text that grows, or becomes Qt's, is there three times for a moment.
        if (control.reserve && !control.reserve(3 * static_cast<double>(sheet.size()))) {
            throw std::bad_alloc();
        }
        if (control.progress) {
            control.progress(static_cast<double>(row) /
                             static_cast<double>(report.outcomes.size()));
        }
    }
    return sheet;
}

std::string statisticsSheet(const Report& report, SheetFormat format) {
    std::string sheet = textCell(Spreadsheet::tr("Formula"), format);
    for (const QString& header :
         {Spreadsheet::tr("Mean"), Spreadsheet::tr("Deviation"), Spreadsheet::tr("Median"),
          Spreadsheet::tr("Mode"), Spreadsheet::tr("Lowest"), Spreadsheet::tr("Highest"),
          Spreadsheet::tr("Target"), Spreadsheet::tr("Chance in one roll")}) {
        appendText(sheet, header, format);
    }
    sheet += '\n';
    for (const DiceAnswer& answer : report.answers) {
        const Statistics& statistics = answer.odds->statistics;
        const Distribution& distribution = answer.odds->distribution;
        sheet += textCell(answer.label, format);
        appendNumber(sheet, toDecimal(statistics.mean, kMeanPlaces), format);
        appendNumber(sheet, toDecimal(statistics.deviation(kMeanPlaces), kMeanPlaces), format);
        for (const Outcome outcome :
             {statistics.median, statistics.mode, distribution.min(), distribution.max()}) {
            appendNumber(sheet, std::to_string(outcome), format);
        }
        appendText(sheet, DiceText::question(report.comparison, answer.target), format);
        appendNumber(sheet, csvDecimal(answer.single), format);
        sheet += '\n';
    }
    return sheet;
}

std::string sweepSheet(const Sweep& sweep, SheetFormat format) {
    std::string sheet = textCell(QString::fromStdString(sweep.parameter), format);
    appendText(sheet, Spreadsheet::tr("Mean"), format);
    for (const Outcome target : sweep.targets) {
        appendText(sheet, DiceText::question(sweep.comparison, target), format);
    }
    sheet += '\n';
    for (const Sweep::Row& row : sweep.rows) {
        sheet += std::to_string(row.value);
        appendNumber(sheet, toDecimal(row.mean, kMeanPlaces), format);
        for (const Probability& chance : row.chances) {
            appendNumber(sheet, csvDecimal(chance), format);
        }
        sheet += '\n';
    }
    return sheet;
}

} // namespace alea::app
