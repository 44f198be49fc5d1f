#include "gui/dice/label_table.h"

#include "gui/common/look/roles.h"
#include "gui/common/look/theme.h"

#include <QGridLayout>
#include <QLabel>

namespace alea::gui {

LabelTable::LabelTable(QWidget* parent) : QWidget(parent), grid_(new QGridLayout(this)) {
    grid_->setContentsMargins({});
    grid_->setVerticalSpacing(kGap / 2);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

void LabelTable::setRows(const QList<QStringList>& rows) {
    for (int row = 0; row < rows.size(); ++row) {
        for (int column = 0; column < rows[row].size(); ++column) {
            if (grid_->itemAtPosition(row, column) == nullptr) {
                auto* label = new QLabel;
                label->setAlignment(column == 0 ? Qt::AlignLeft : Qt::AlignRight);
                setRole(label, row == 0 ? Role::Muted : Role::Plain);
                grid_->addWidget(label, row, column);
                grid_->setColumnStretch(column, 1);
            }
            static_cast<QLabel*>(grid_->itemAtPosition(row, column)->widget())
                ->setText(rows[row][column]);
        }
    }
}

} // namespace alea::gui
