#include "gui/roulette/number_field.h"

#include <QKeyEvent>
#include <QStyledItemDelegate>
#include <QTableView>

namespace alea::gui {
namespace {

class NumberDelegate : public QStyledItemDelegate {
public:
    NumberDelegate(QObject* parent, Range range) : QStyledItemDelegate(parent), range_(range) {}

    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem& /*option*/,
                          const QModelIndex& index) const override {
        auto* field = new NumberField(parent);
        field->setSteppingRange(range_);
        field->setAlignment(Qt::AlignCenter);
        field->setAutoFillBackground(true);
        field->setAccessibleName(
            index.model()->headerData(index.column(), Qt::Horizontal).toString());
        field->setValue(index.data(Qt::EditRole).toInt());
        connect(
            field, &QSpinBox::valueChanged, this,
            [self = const_cast<NumberDelegate*>(this), field] { emit self->commitData(field); });
        return field;
    }

    void updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option,
                              const QModelIndex& /*index*/) const override {
        editor->setGeometry(option.rect);
    }

private:
    Range range_;
};

} // namespace

NumberField::NumberField(QWidget* parent) : QSpinBox(parent) {
    setRange(-999, 99'999);
    setKeyboardTracking(false);
}

void NumberField::stepBy(int steps) {
    interpretText();
    QSpinBox::stepBy(std::clamp(value() + steps, range_.min, range_.max) - value());
}

void NumberField::keyPressEvent(QKeyEvent* event) {
    QSpinBox::keyPressEvent(event);
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        emit entered();
    }
}

void editAsNumbers(QTableView* table, int column, Range range) {
    table->setItemDelegateForColumn(column, new NumberDelegate(table, range));
}

} // namespace alea::gui
