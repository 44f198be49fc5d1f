#include "gui/sheet/print/paper_columns.h"

#include "gui/sheet/print/paper.h"

#include <algorithm>

namespace alea::gui {
namespace {

class ColumnPainter {
public:
    ColumnPainter(const app::PaperSheet::Part& part, Paper& paper)
        : paper_(paper), hasChecks_(part.hasChecks), columns_(hasChecks_ ? 2 : 3),
          width_((paper.width() + kGutter) / columns_ - kGutter) {
        for (const Block& block : part.blocks) {
            for (const Line& line : block.lines) {
                rows_.push_back({&block, &line, paper.rowHeight(line.name, nameWidth(line))});
            }
        }
    }

    void paint() {
        for (std::size_t next = 0; next < rows_.size();) {
            double height = 0;
            std::vector<Place> places;
            while (height < paper_.room() && next + places.size() < rows_.size()) {
                height = std::min(height + Paper::kRowHeight, paper_.room());
                places = placesWithin(next, height);
            }
            for (const Place& place : places) {
                paintRow(rows_[next++], place);
            }
            next < rows_.size() ? paper_.turnPage() : paper_.advance(height);
        }
    }

private:
    using Block = app::PaperSheet::Block;
    using Line = app::PaperSheet::Line;

    struct Row {
        const Block* block;
        const Line* line;
        double height;
    };
    struct Place {
        int column;
        /// Of the title, if the row is the first of its block or its column.
        double top;
        bool hasTitle;
    };

    static constexpr double kGutter = 4;
    static constexpr double kCheckWidth = 20;
    static constexpr double kDetailWidth = 17;
    static constexpr double kValueWidth = 8;
    static constexpr double kChanceWidth = 9;

    [[nodiscard]] double nameWidth(const Line& line) const {
        const double detail = line.detail.isEmpty() ? 0 : kDetailWidth;
        return hasChecks_ ? width_ - detail - kCheckWidth - kValueWidth - kChanceWidth
                          : width_ - detail - (line.value.isEmpty() ? 0 : kValueWidth);
    }

    /// For as many rows from `first` on as fit into columns of that height.
    [[nodiscard]] std::vector<Place> placesWithin(std::size_t first, double height) const {
        std::vector<Place> places;
        int column = 0;
        double top = 0;
        while (first + places.size() < rows_.size() && column < columns_) {
            const Row& row = rows_[first + places.size()];
            const bool hasTitle = top == 0 || row.line == &row.block->lines.front();
            const double needed = row.height + (hasTitle ? kBlockTitleHeight : 0);
            if (top + needed <= height) {
                places.push_back({column, top, hasTitle});
                top += needed;
            } else {
                ++column;
                top = 0;
            }
        }
        return places;
    }

    void paintRow(const Row& row, const Place& place) {
        QRectF box(place.column * (width_ + kGutter), paper_.y() + place.top, width_, row.height);
        if (place.hasTitle) {
            paintBlockTitle({box.topLeft(), QSizeF(width_, kBlockTitleHeight)}, row.block->title,
                            paper_);
            box.translate(0, kBlockTitleHeight);
        }
        paper_.underline(box, Paper::kRuleInk, 0.08);
        const auto writeLast = [&](double width, Qt::Alignment alignment, const QString& text,
                                   Paper::Type type) {
            box.setWidth(box.width() - width);
            paper_.write({box.topRight(), QSizeF(width, box.height())}, alignment, text, type);
        };
        const Line& line = *row.line;
        if (hasChecks_) {
            writeLast(kChanceWidth, Qt::AlignRight, line.chance, Paper::kSmall);
        }
        if (hasChecks_ || !line.value.isEmpty()) {
            writeLast(kValueWidth, Qt::AlignRight, line.value, Paper::kBold);
        }
        if (hasChecks_) {
            writeLast(kCheckWidth, Qt::AlignLeft, line.check, Paper::kSmall);
        }
        if (!line.detail.isEmpty()) {
            writeLast(kDetailWidth, Qt::AlignRight, line.detail, Paper::kSmall);
        }
        paper_.wrap(box, line.name);
    }

    Paper& paper_;
    bool hasChecks_;
    int columns_;
    double width_;
    std::vector<Row> rows_;
};

} // namespace

void paintBlockTitle(const QRectF& box, const QString& title, Paper& paper) {
    paper.write(box.adjusted(0, box.height() - Paper::kRowHeight - 0.8, 0, 0), Qt::AlignLeft, title,
                Paper::kHeading);
    paper.underline(box, Paper::kInk, 0.25);
}

void paintInColumns(const app::PaperSheet::Part& part, Paper& paper) {
    ColumnPainter(part, paper).paint();
}

} // namespace alea::gui
