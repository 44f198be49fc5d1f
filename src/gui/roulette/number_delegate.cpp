#include "gui/roulette/number_delegate.h"

#include "gui/common/controls/number_box.h"

#include <QStyledItemDelegate>
#include <QTableView>

namespace alea::gui {
namespace {

class NumberDelegate : public QStyledItemDelegate {
public:
    NumberDelegate(QObject* parent, Range range) : QStyledItemDelegate(parent), range_(range) {}

    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem& /*option*/,
                          const QModelIndex& index) const override {
        auto* field = new NumberBox(parent);
        field->leaveRefusalsToOwner();
        field->setKeyboardTracking(false);
        field->setLimits(range_);
        field->setAlignment(Qt::AlignCenter);
        field->setAutoFillBackground(true);
        field->setAccessibleName(
            index.model()->headerData(index.column(), Qt::Horizontal).toString());
        field->setValue(index.data(Qt::EditRole).toInt());
        field->selectAll();
        connect(
            field, &NumberBox::valueChanged, this,
            [self = const_cast<NumberDelegate*>(this), field] { emit self->commitData(field); });
        return field;
    }

    void setModelData(QWidget* editor, QAbstractItemModel* model,
                      const QModelIndex& index) const override {
        static_cast<NumberBox*>(editor)->finishTyping();
        QStyledItemDelegate::setModelData(editor, model, index);
    }

    void updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option,
                              const QModelIndex& /*index*/) const override {
        editor->setGeometry(option.rect);
    }

private:
    Range range_;
};

} // namespace

void editAsNumbers(QTableView* table, int column, Range range) {
    table->setItemDelegateForColumn(column, new NumberDelegate(table, range));
}

} // namespace alea::gui
