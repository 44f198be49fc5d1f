#include "gui/sheet/print/chance_painter.h"

#include "app/sheet/print/chance_sheet.h"
#include "gui/sheet/print/paper.h"

namespace alea::gui {
namespace {

using app::ChanceSheet;

class ChancePainter {
    Q_DECLARE_TR_FUNCTIONS(alea::gui::ChancePainter)

public:
    ChancePainter(const ChanceSheet& sheet, Paper& paper)
        : sheet_(sheet), paper_(paper),
          cellWidth_(sheet.columns.size() == 1 ? kOnlyCellWidth : kCellWidth),
          cellsLeft_(paper.width() - cellWidth_ * static_cast<double>(sheet.columns.size())),
          nameWidth_(cellsLeft_ - kValueWidth - kCheckWidth) {}

    void paint() {
        paintTitle();
        for (const ChanceSheet::Section& section : sheet_.sections) {
            for (const ChanceSheet::Row& row : section.rows) {
                // A long name wraps, since its end is what tells the variants of a spell apart.
                const double height = paper_.rowHeight(row.name, nameWidth_);
                bool needsHeading = &row == &section.rows.front();
                if (height + (needsHeading ? kHeadingHeight : 0) > paper_.room()) {
                    paper_.turnPage();
                    needsHeading = true;
                }
                if (needsHeading) {
                    paintHeading(section.title);
                }
                paintRow(row, height);
            }
        }
    }

private:
    static constexpr double kHeadingHeight = 10;
    static constexpr double kCheckWidth = 21;
    static constexpr double kValueWidth = 8;
    static constexpr double kCellWidth = 13;
    static constexpr double kOnlyCellWidth = 90;

    void paintTitle() {
        const double width = paper_.width();
        paper_.write({0, 0, width, 9}, Qt::AlignLeft, sheet_.title, Paper::kTitle);
        paper_.write({0, 9, width, 6}, Qt::AlignLeft, sheet_.attributes, {3.4, false, Paper::kInk});
        paper_.write({0, 15, width, 4}, Qt::AlignLeft, sheet_.assumptions, Paper::kSmall);
        paper_.advance(19);
    }

    [[nodiscard]] QRectF cellBox(std::size_t column, double top, double height) const {
        return {cellsLeft_ + cellWidth_ * static_cast<double>(column), top, cellWidth_, height};
    }

    void paintHeading(const QString& title) {
        constexpr double kRow = Paper::kRowHeight;
        const double top = paper_.y() + kHeadingHeight - kRow - 0.4;
        paper_.write({0, top, nameWidth_, kRow}, Qt::AlignLeft, title, Paper::kHeading);
        paper_.write({nameWidth_, top, kCheckWidth, kRow}, Qt::AlignLeft, tr("Check"),
                     Paper::kSmall);
        paper_.write({cellsLeft_ - kValueWidth - 2, top, kValueWidth + 2, kRow}, Qt::AlignRight,
                     tr("Value"), Paper::kSmall);
        for (std::size_t i = 0; i < sheet_.columns.size(); ++i) {
            paper_.write(cellBox(i, top - 2.6, 3), Qt::AlignRight, sheet_.columns[i].meaning,
                         Paper::kSmall);
            paper_.write(cellBox(i, top, kRow), Qt::AlignRight, sheet_.columns[i].modifier,
                         Paper::kBold);
        }
        paper_.underline({0, paper_.y(), paper_.width(), kHeadingHeight}, Paper::kInk, 0.25);
        paper_.advance(kHeadingHeight);
    }

    void paintRow(const ChanceSheet::Row& row, double height) {
        const double top = paper_.y();
        paper_.wrap({0, top, nameWidth_, height}, row.name);
        paper_.write({nameWidth_, top, kCheckWidth, height}, Qt::AlignLeft, row.check,
                     {Paper::kBodySize, false, Paper::kFaintInk});
        paper_.write({cellsLeft_ - kValueWidth, top, kValueWidth, height}, Qt::AlignRight,
                     row.value, Paper::kBody);
        paper_.write({cellsLeft_ + 1, top, paper_.width() - cellsLeft_ - 1, height}, Qt::AlignLeft,
                     row.remark, Paper::kSmall);
        for (std::size_t i = 0; i < row.cells.size(); ++i) {
            const QRectF cell = cellBox(i, top, height);
            QRectF bar = cell.adjusted(0.6, 0.45, 0, -0.45);
            bar.setWidth(bar.width() * row.cells[i].share);
            paper_.shade(bar);
            paper_.write(cell, Qt::AlignRight, row.cells[i].text,
                         sheet_.columns[i].isUnmodified ? Paper::kBold : Paper::kBody);
        }
        paper_.underline({0, top, paper_.width(), height}, Paper::kRuleInk, 0.08);
        paper_.advance(height);
    }

    const ChanceSheet& sheet_;
    Paper& paper_;
    double cellWidth_;
    double cellsLeft_;
    double nameWidth_;
};

} // namespace

void paintChances(const ChanceSheet& sheet, Paper& paper) {
    ChancePainter(sheet, paper).paint();
}

} // namespace alea::gui
