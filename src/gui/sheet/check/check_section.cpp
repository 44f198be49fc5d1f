#include "gui/sheet/check/check_section.h"

#include "gui/common/controls/number_box.h"
#include "gui/common/controls/problem_label.h"
#include "gui/common/look/when_changed.h"

#include <QComboBox>

namespace alea::gui {

void CheckSection::attach(app::Checks& checks) {
    checks_ = &checks;
    connectControls();
    for (const NumberBox* box : findChildren<NumberBox*>()) {
        connect(box, &NumberBox::complained, this, &CheckSection::complain);
    }
    const auto follow = [this] {
        complain({});
        showState();
    };
    connect(&checks.form, &app::CheckForm::changed, this, follow);
    connect(&checks.roller, &app::CheckRoller::changed, this, follow);
    whenLooksChange(this, [this] { showState(); });
    followLanguage(this, &CheckSection::showState);
}

bool CheckSection::isOnAttribute() const {
    return std::holds_alternative<dsa::Attribute>(inputs().subject);
}

void CheckSection::bind(NumberBox* box, Range range, std::function<int&(app::CheckInputs&)> field) {
    box->setLimits(range);
    connect(box, &NumberBox::valueChanged, this, [this, field = std::move(field)](int value) {
        form().edit([&](app::CheckInputs& edited) { field(edited) = value; });
    });
}

void CheckSection::complain(app::LiveText complaint) {
    if (auto* const label = findChild<ProblemLabel*>({}, Qt::FindDirectChildrenOnly)) {
        label->report(std::move(complaint));
    }
}

void CheckSection::complainIfRefused(const Result<void>& step) {
    if (!step) {
        complain([cause = step.error()] { return app::toText(cause); });
    }
}

void CheckSection::setItems(QComboBox* box, const QStringList& items, int current) {
    bool same = box->count() == items.size();
    for (int index = 0; same && index < box->count(); ++index) {
        same = box->itemText(index) == items[index];
    }
    if (!same) {
        box->clear();
        box->addItems(items);
    }
    if (!same || current >= 0) {
        box->setCurrentIndex(std::max(current, 0));
    }
}

void CheckSection::showEvent(QShowEvent* /*event*/) {
    showState();
}

void CheckSection::showState() {
    if (!isHidden()) {
        refresh();
    }
}

} // namespace alea::gui
