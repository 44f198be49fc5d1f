#include "gui/sheet/sheet_table.h"

#include "gui/common/controls/data_table.h"
#include "gui/common/look/theme.h"
#include "gui/common/look/when_changed.h"
#include "gui/sheet/cell_delegate.h"

#include <QHeaderView>
#include <QPainter>

namespace alea::gui {

SheetTable::SheetTable(QWidget* parent) : QTableView(parent) {
    styleTable(this);
    setSelectionMode(SingleSelection);
    setEditTriggers(DoubleClicked | EditKeyPressed | AnyKeyPressed);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    horizontalHeader()->setMinimumSectionSize(kGap);

    auto* delegate = new CellDelegate(this);
    setItemDelegate(delegate);
    connect(delegate, &CellDelegate::refused, this, &SheetTable::refused);
    connect(delegate, &CellDelegate::closeEditor, this,
            [this](QWidget* /*editor*/, CellDelegate::EndEditHint hint) {
                if (hint == CellDelegate::SubmitModelCache) {
                    emit cellEntered();
                }
            });
    whenLooksChange(this, [this] { fitColumns(); });
}

void SheetTable::setWidths(std::map<int, Width> widths) {
    widths_ = std::move(widths);
    for (int column = 0; column < model()->columnCount(); ++column) {
        horizontalHeader()->setSectionResizeMode(
            column, widths_.contains(column) ? QHeaderView::Fixed : QHeaderView::Stretch);
    }
    fitColumns();
}

void SheetTable::setEmptyText(const QString& text) {
    emptyText_ = text;
    viewport()->update();
}

QSize SheetTable::sizeHint() const {
    constexpr int kFewestLines = 6;
    return {QTableView::sizeHint().width(), kFewestLines * fontMetrics().height()};
}

void SheetTable::resizeEvent(QResizeEvent* event) {
    QTableView::resizeEvent(event);
    fitColumns();
}

void SheetTable::paintEvent(QPaintEvent* event) {
    QTableView::paintEvent(event);
    if (model()->rowCount() == 0) {
        QPainter painter(viewport());
        painter.setPen(colours().mutedText);
        painter.drawText(viewport()->rect(), Qt::AlignCenter | Qt::TextWordWrap, emptyText_);
    }
}

void SheetTable::fitColumns() {
    for (const auto& [column, wanted] : widths_) {
        const QString title = model()->headerData(column, Qt::Horizontal).toString();
        const int text = std::max(fontMetrics().horizontalAdvance(wanted.sample),
                                  fontMetrics().horizontalAdvance(title));
        setColumnWidth(column, std::max(text + 2 * kGap, qRound(wanted.share * width())));
    }
}

} // namespace alea::gui
