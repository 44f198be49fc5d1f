#include "gui/common/controls/segmented_control.h"

#include <QButtonGroup>
#include <QHBoxLayout>
#include <QToolButton>

namespace alea::gui {

SegmentedControl::SegmentedControl(QWidget* parent)
    : QWidget(parent), buttons_(new QButtonGroup(this)) {
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(2);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    // Lets a form give this control its place in the tab order before it has buttons.
    setFocusPolicy(Qt::TabFocus);
    connect(buttons_, &QButtonGroup::idClicked, this, &SegmentedControl::chosen);
}

void SegmentedControl::setLabels(const QStringList& labels) {
    for (int index = 0; index < labels.size(); ++index) {
        if (buttons_->button(index) == nullptr) {
            auto* button = new QToolButton(this);
            button->setCheckable(true);
            button->setChecked(index == 0);
            layout()->addWidget(button);
            setTabOrder(index == 0 ? this : static_cast<QWidget*>(buttons_->button(index - 1)),
                        button);
            buttons_->addButton(button, index);
        }
        buttons_->button(index)->setText(labels[index]);
    }
    setFocusPolicy(Qt::NoFocus);
}

void SegmentedControl::setSegmentVisible(int index, bool visible) {
    buttons_->button(index)->setVisible(visible);
}

int SegmentedControl::current() const {
    return buttons_->checkedId();
}

void SegmentedControl::setCurrent(int index) {
    if (QAbstractButton* button = buttons_->button(index)) {
        button->setChecked(true);
    } else if (QAbstractButton* checked = buttons_->checkedButton()) {
        buttons_->setExclusive(false);
        checked->setChecked(false);
        buttons_->setExclusive(true);
    }
}

} // namespace alea::gui
