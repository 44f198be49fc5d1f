#include "gui/sheet/print/sheet_painter.h"

#include "app/sheet/print/paper_sheet.h"
#include "gui/sheet/print/paper.h"
#include "gui/sheet/print/paper_columns.h"

namespace alea::gui {
namespace {

using app::PaperSheet;

constexpr double kBoxGap = 1.5;
constexpr Paper::Type kLargeNumber{4, true, Paper::kInk};

struct SheetPainter {
    Q_DECLARE_TR_FUNCTIONS(alea::gui::SheetPainter)
};

/// One of `count` boxes side by side in `row`.
QRectF boxIn(const QRectF& row, std::size_t place, std::size_t count) {
    const double pitch = (row.width() + kBoxGap) / static_cast<double>(count);
    return {row.left() + pitch * static_cast<double>(place), row.top(), pitch - kBoxGap,
            row.height()};
}

void paintValues(const std::vector<PaperSheet::Value>& values, double left, Paper& paper) {
    constexpr double kHeight = 7;
    const QRectF row(left, paper.y(), paper.width() - left, kHeight);
    for (std::size_t place = 0; const PaperSheet::Value& value : values) {
        const QRectF box = boxIn(row, place++, dsa::kAttributeCount);
        paper.frame(box);
        paper.write(box.adjusted(0.5, 0, 0, 0), Qt::AlignLeft, value.name, Paper::kBody);
        paper.write(box.adjusted(0, 0, -0.5, 0), Qt::AlignRight, value.number, kLargeNumber);
    }
    paper.advance(values.empty() ? 0 : kHeight + kBoxGap);
}

void paintHeader(const PaperSheet& sheet, Paper& paper) {
    constexpr double kPortraitSide = 32;
    const double left = sheet.portrait.isNull() ? 0 : kPortraitSide + 2 * kBoxGap;
    const double width = paper.width() - left;
    if (left > 0) {
        paper.picture({0, 0, kPortraitSide, kPortraitSide}, sheet.portrait);
    }
    paper.write({left, 0, width, 8}, Qt::AlignLeft, sheet.title, Paper::kTitle);
    paper.write({left, 8, width, 4.5}, Qt::AlignLeft, sheet.origin, {3, false, Paper::kInk});
    const double facts = paper.rowHeight(sheet.facts, width, Paper::kSmall);
    paper.wrap({left, 12.5, width, facts}, sheet.facts, Paper::kSmall);
    paper.advance(13 + facts);
    paintValues(sheet.attributes, left, paper);
    paintValues(sheet.derived, left, paper);
    paper.advance(left > 0 ? std::max(0.0, kPortraitSide + kBoxGap - paper.y()) : 0);
}

/// Most of each box is left to the pencil.
void paintPools(const std::vector<PaperSheet::Value>& pools, Paper& paper) {
    constexpr double kHeight = 7;
    for (const PaperSheet::Value& pool : pools) {
        const QRectF box(0, paper.y(), paper.width(), kHeight);
        const QRectF label(0.5, paper.y(), 34, kHeight);
        paper.frame(box);
        paper.write(label.adjusted(0, 0, -10, 0), Qt::AlignLeft, pool.name, Paper::kBody);
        paper.write(label, Qt::AlignRight, pool.number, kLargeNumber);
        paper.write(box.adjusted(0, 0, -0.5, 0), Qt::AlignRight, pool.remark, Paper::kSmall);
        paper.advance(kHeight + kBoxGap / 2);
    }
}

void paintConditions(const QStringList& conditions, Paper& paper) {
    constexpr double kTick = 2.6;
    const QRectF row(0, paper.y() + kBoxGap / 2, paper.width(), Paper::kRowHeight);
    const double ticks = (kTick + 0.5) * hero::kConditionRange.max;
    for (std::size_t place = 0; const QString& name : conditions) {
        const QRectF box = boxIn(row, place++, static_cast<std::size_t>(conditions.size()));
        paper.write(box.adjusted(0, 0, -ticks, 0), Qt::AlignRight, name, Paper::kBody);
        for (int level = 0; level < hero::kConditionRange.max; ++level) {
            paper.frame({box.right() - ticks + (kTick + 0.5) * level, box.center().y() - kTick / 2,
                         kTick, kTick});
        }
    }
    paper.advance(conditions.isEmpty() ? 0 : Paper::kRowHeight + kBoxGap / 2);
}

void paintNotes(const QStringList& notes, Paper& paper) {
    constexpr double kPencilLine = 7;
    if (paper.room() < kBlockTitleHeight + kPencilLine) {
        if (notes.isEmpty()) {
            return;
        }
        paper.turnPage();
    }
    paintBlockTitle({0, paper.y(), paper.width(), kBlockTitleHeight}, SheetPainter::tr("Notes"),
                    paper);
    paper.advance(kBlockTitleHeight);
    for (const QString& line : notes) {
        paper.paragraph(line);
    }
    while (paper.room() >= kPencilLine) {
        paper.underline({0, paper.y(), paper.width(), kPencilLine}, Paper::kRuleInk, 0.08);
        paper.advance(kPencilLine);
    }
}

} // namespace

void paintSheet(const PaperSheet& sheet, Paper& paper) {
    paintHeader(sheet, paper);
    paintPools(sheet.pools, paper);
    paintConditions(sheet.conditions, paper);
    for (const PaperSheet::Part& part : sheet.parts) {
        paintInColumns(part, paper);
    }
    paintNotes(sheet.notes, paper);
}

} // namespace alea::gui
