#include "gui/sheet/print/sheet_painter.h"

#include "app/sheet/print/chance_sheet.h"

#include <QPagedPaintDevice>
#include <QPainter>

#include <algorithm>

namespace alea::gui {
namespace {

using app::ChanceSheet;

// Lengths are in units, of which a page is 186 wide: millimetres on A4.
constexpr double kPageWidth = 186;
constexpr double kRowHeight = 3.9;
constexpr double kHeadingHeight = 10;
constexpr double kFooterHeight = 6;
constexpr double kPadding = 0.8;
constexpr double kCheckWidth = 21;
constexpr double kValueWidth = 8;
constexpr double kCellWidth = 13;
constexpr double kOnlyCellWidth = 90;
constexpr int kMostNameLines = 4;

// Paper is white in every theme, and may be printed without colour.
constexpr QColor kInk(0, 0, 0);
constexpr QColor kFaintInk(95, 95, 95);
constexpr QColor kRuleInk(200, 200, 200);
constexpr QColor kBarInk(221, 228, 238);

struct Type {
    double size;
    bool bold = false;
    QColor ink = kInk;
};
constexpr double kBodySize = 2.5;
constexpr Type kSmallType{2.2, false, kFaintInk};

class SheetPainter {
    Q_DECLARE_TR_FUNCTIONS(alea::gui::SheetPainter)

public:
    SheetPainter(const ChanceSheet& sheet, QPagedPaintDevice& device)
        : sheet_(sheet), device_(device), painter_(&device),
          // A page on its side keeps the size of the type, and gives its extra width to the names.
          unit_(std::min(device.width(), device.height()) / kPageWidth),
          width_(device.width() / unit_), bottom_(device.height() / unit_ - kFooterHeight),
          cellWidth_(sheet.columns.size() == 1 ? kOnlyCellWidth : kCellWidth),
          cellsLeft_(width_ - cellWidth_ * static_cast<double>(sheet.columns.size())),
          nameWidth_(cellsLeft_ - kValueWidth - kCheckWidth) {}

    bool paint() {
        if (!painter_.isActive()) {
            return false;
        }
        paintTitle();
        paintFooter();
        for (const ChanceSheet::Section& section : sheet_.sections) {
            for (const ChanceSheet::Row& row : section.rows) {
                const double height = heightOf(row);
                bool needsHeading = &row == &section.rows.front();
                if (y_ + height + (needsHeading ? kHeadingHeight : 0) > bottom_) {
                    turnPage();
                    needsHeading = true;
                }
                if (needsHeading) {
                    paintHeading(section);
                }
                paintRow(row, height);
            }
        }
        return painter_.end();
    }

private:
    [[nodiscard]] QRectF onDevice(const QRectF& box) const {
        return {box.topLeft() * unit_, box.size() * unit_};
    }

    void use(const Type& type) {
        QFont font = painter_.font();
        font.setPixelSize(qRound(type.size * unit_));
        font.setBold(type.bold);
        painter_.setFont(font);
        painter_.setPen(type.ink);
    }

    /// One line, which is set smaller if it is too long for its box.
    void write(const QRectF& box, Qt::Alignment alignment, const QString& text, Type type) {
        constexpr double kSmallestShare = 0.5;
        const QRectF inner = onDevice(box.adjusted(kPadding, 0, -kPadding, 0));
        use(type);
        if (const double needed = painter_.fontMetrics().horizontalAdvance(text);
            needed > inner.width()) {
            type.size *= std::max(kSmallestShare, 0.97 * inner.width() / needed);
            use(type);
        }
        painter_.drawText(
            inner, static_cast<int>(alignment | Qt::AlignVCenter),
            painter_.fontMetrics().elidedText(text, Qt::ElideRight, qRound(inner.width())));
    }

    void rule(const QColor& ink, double thickness) {
        painter_.fillRect(onDevice({0, y_ - thickness / 2, width_, thickness}), ink);
    }

    void paintTitle() {
        write({0, 0, width_, 9}, Qt::AlignLeft, sheet_.title, {6, true});
        write({0, 9, width_, 6}, Qt::AlignLeft, sheet_.attributes, {3.4});
        write({0, 15, width_, 4}, Qt::AlignLeft, sheet_.assumptions, kSmallType);
        y_ = 19;
    }

    void paintFooter() {
        const QRectF line(0, bottom_ + 2, width_, kFooterHeight - 2);
        write(line.adjusted(0, 0, -width_ / 4, 0), Qt::AlignLeft, sheet_.title, kSmallType);
        write(line, Qt::AlignRight, tr("Alea, page %1").arg(page_), kSmallType);
    }

    void turnPage() {
        device_.newPage();
        ++page_;
        y_ = 0;
        paintFooter();
    }

    [[nodiscard]] QRectF cellBox(std::size_t column, double top, double height) const {
        return {cellsLeft_ + cellWidth_ * static_cast<double>(column), top, cellWidth_, height};
    }

    void paintHeading(const ChanceSheet::Section& section) {
        const double top = y_ + kHeadingHeight - kRowHeight - 0.4;
        write({0, top, nameWidth_, kRowHeight}, Qt::AlignLeft, section.title, {3.1, true});
        write({cellsLeft_ - kValueWidth - 2, top, kValueWidth + 2, kRowHeight}, Qt::AlignRight,
              tr("Value"), kSmallType);
        if (section.hasChances) {
            paintColumnHeads(top);
        }
        y_ += kHeadingHeight;
        rule(kInk, 0.25);
    }

    void paintColumnHeads(double top) {
        write({nameWidth_, top, kCheckWidth, kRowHeight}, Qt::AlignLeft, tr("Check"), kSmallType);
        for (std::size_t i = 0; i < sheet_.columns.size(); ++i) {
            write(cellBox(i, top - 2.6, 3), Qt::AlignRight, sheet_.columns[i].meaning, kSmallType);
            write(cellBox(i, top, kRowHeight), Qt::AlignRight, sheet_.columns[i].modifier,
                  {kBodySize, true});
        }
    }

    [[nodiscard]] QRectF nameBox(double height) const {
        return onDevice({kPadding, y_, nameWidth_ - 2 * kPadding, height});
    }

    [[nodiscard]] static QTextOption nameOption() {
        QTextOption option(Qt::AlignVCenter);
        option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
        return option;
    }

    /// A long name wraps, since its end is what tells the variants of a spell apart.
    double heightOf(const ChanceSheet::Row& row) {
        use({kBodySize});
        const double needed =
            painter_.boundingRect(nameBox(kRowHeight), row.name, nameOption()).height();
        return std::clamp(needed / unit_ + 0.4, kRowHeight, kMostNameLines * kRowHeight);
    }

    void paintRow(const ChanceSheet::Row& row, double height) {
        use({kBodySize});
        painter_.drawText(nameBox(height), row.name, nameOption());
        write({nameWidth_, y_, kCheckWidth, height}, Qt::AlignLeft, row.check,
              {kBodySize, false, kFaintInk});
        write({cellsLeft_ - kValueWidth, y_, kValueWidth, height}, Qt::AlignRight, row.value,
              {kBodySize});
        write({cellsLeft_ + 1, y_, width_ - cellsLeft_ - 1, height}, Qt::AlignLeft, row.remark,
              kSmallType);
        for (std::size_t i = 0; i < row.cells.size(); ++i) {
            const QRectF cell = cellBox(i, y_, height);
            QRectF bar = cell.adjusted(0.6, 0.45, 0, -0.45);
            bar.setWidth(bar.width() * row.cells[i].share);
            painter_.fillRect(onDevice(bar), kBarInk);
            write(cell, Qt::AlignRight, row.cells[i].text,
                  {kBodySize, sheet_.columns[i].isUnmodified});
        }
        y_ += height;
        rule(kRuleInk, 0.08);
    }

    const ChanceSheet& sheet_;
    QPagedPaintDevice& device_;
    QPainter painter_;
    /// Device pixels in a unit.
    double unit_;
    double width_;
    double bottom_;
    double cellWidth_;
    double cellsLeft_;
    double nameWidth_;
    double y_ = 0;
    int page_ = 1;
};

} // namespace

bool paintSheet(const ChanceSheet& sheet, QPagedPaintDevice& device) {
    return SheetPainter(sheet, device).paint();
}

} // namespace alea::gui
