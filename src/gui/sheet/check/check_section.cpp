#include "gui/sheet/check/check_section.h"

#include "gui/common/controls/number_box.h"
#include "gui/common/controls/problem_label.h"
#include "gui/common/look/when_changed.h"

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

void CheckSection::bind(NumberBox* box, Range range, std::function<int&(app::CheckInputs&)> field) {
    box->setLimits(range);
    connect(box, &NumberBox::valueChanged, this, [this, field = std::move(field)](int value) {
        form().edit([&](app::CheckInputs& edited) { field(edited) = value; });
    });
}

void CheckSection::complain(app::LiveText complaint) {
    for (const QWidget* area = this; area != nullptr; area = area->parentWidget()) {
        if (auto* const label = area->findChild<ProblemLabel*>()) {
            label->report(std::move(complaint));
            return;
        }
    }
}

void CheckSection::complainIfRefused(const Result<void>& step) {
    if (!step) {
        complain([cause = step.error()] { return app::toText(cause); });
    }
}

void CheckSection::showEvent(QShowEvent* /*event*/) {
    showState();
}

void CheckSection::showState() {
    // A parent may be shown before all of its sections are attached.
    if (!isHidden() && checks_ != nullptr) {
        refresh();
    }
}

} // namespace alea::gui
