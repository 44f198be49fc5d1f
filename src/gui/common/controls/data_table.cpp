#include "gui/common/controls/data_table.h"

#include "gui/common/look/theme.h"
#include "gui/common/look/when_changed.h"

#include <QHeaderView>
#include <QTableView>

namespace alea::gui {

void DataTableModel::setTable(DataTable table) {
    // Keeping the shape keeps the scroll position while a slider moves.
    const bool reshapes = table.rows != rows() || table.headers.size() != columns();
    const bool isRenamed = table.headers != table_.headers;
    if (reshapes || !table.isSmall || !table_.isSmall) {
        change(reshapes, [&] { table_ = std::move(table); });
    } else {
        const DataTable before = std::exchange(table_, std::move(table));
        for (int row = 0; row < rows(); ++row) {
            for (int column = 0; column < columns(); ++column) {
                if (before.cell(row, column) != table_.cell(row, column)) {
                    emit dataChanged(index(row, column), index(row, column));
                }
            }
        }
    }
    if (isRenamed && !reshapes) {
        emit headerDataChanged(Qt::Horizontal, 0, columns() - 1);
    }
}

QVariant DataTableModel::cell(const QModelIndex& index, int role) const {
    if (role == Qt::TextAlignmentRole) {
        return Qt::AlignCenter;
    }
    if (role == Qt::BackgroundRole && table_.shade) {
        // Pale enough for one colour of text throughout.
        constexpr double kDeepest = 0.55;
        const double shade = table_.shade(index.row(), index.column());
        return shade > 0 ? mix(colours().surface, colours().accent, kDeepest * shade) : QVariant();
    }
    return role == Qt::DisplayRole ? table_.cell(index.row(), index.column()) : QVariant();
}

QVariant DataTableModel::headerData(int section, Qt::Orientation orientation, int role) const {
    const bool isTitle = orientation == Qt::Horizontal && role == Qt::DisplayRole;
    return isTitle ? table_.headers.value(section) : QVariant();
}

void styleTable(QTableView* view) {
    view->setShowGrid(false);
    view->setWordWrap(false);
    view->setAlternatingRowColors(true);
    view->setTabKeyNavigation(false);
    view->setSelectionBehavior(QAbstractItemView::SelectRows);
    view->horizontalHeader()->setHighlightSections(false);
    view->horizontalHeader()->setTextElideMode(Qt::ElideRight);
    view->verticalHeader()->hide();
    const auto fitRows = [view] {
        view->verticalHeader()->setDefaultSectionSize(view->fontMetrics().height() + kGap);
    };
    fitRows();
    whenLooksChange(view, fitRows);
}

} // namespace alea::gui
