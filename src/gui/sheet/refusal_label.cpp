#include "gui/sheet/refusal_label.h"

#include "gui/check/number_box.h"
#include "gui/common/live.h"
#include "gui/common/roles.h"

namespace alea::gui {

RefusalLabel::RefusalLabel(QWidget* parent) : QLabel(parent) {
    setWordWrap(true);
    setRole(this, Role::Bad);
    hide();
    whenLanguageChanges(this, [this] { tell(problem_); });
}

void RefusalLabel::tell(const app::LiveText& problem) {
    problem_ = problem;
    setText(problem_ ? problem_() : QString());
    setHidden(!problem_);
}

void RefusalLabel::watch(const NumberBox* box) {
    connect(box, &NumberBox::complained, this, &RefusalLabel::tell);
}

} // namespace alea::gui
