#include "gui/common/controls/problem_label.h"

#include "gui/common/controls/number_box.h"
#include "gui/common/look/roles.h"
#include "gui/common/look/when_changed.h"

#include <QAccessible>

namespace alea::gui {

ProblemLabel::ProblemLabel(QWidget* parent) : QLabel(parent) {
    setRole(this, Role::Bad);
    setWordWrap(true);
    // A refused text without spaces must not widen the window.
    QSizePolicy policy = sizePolicy();
    policy.setHorizontalPolicy(QSizePolicy::Ignored);
    setSizePolicy(policy);
    hide();
    whenLanguageChanges(this, [this] { setText(text_ ? text_() : QString()); });
}

void ProblemLabel::report(app::LiveText text, QWidget* field) {
    if (field_ != nullptr) {
        setRole(field_, Role::Plain);
    }
    text_ = std::move(text);
    field_ = field;
    if (field_ != nullptr) {
        setRole(field_, Role::Invalid);
    }
    setText(text_ ? text_() : QString());
    setVisible(text_ != nullptr);
    if (text_) {
        QAccessibleEvent alert(this, QAccessible::Alert);
        QAccessible::updateAccessibility(&alert);
    }
}

void ProblemLabel::report(const Message& refusal, QWidget* field) {
    report([refusal] { return app::toText(refusal); }, field);
}

void ProblemLabel::watch(const NumberBox* box) {
    connect(box, &NumberBox::complained, this, [this](const app::LiveText& text) { report(text); });
}

void ProblemLabel::withdraw() {
    report(app::LiveText());
}

} // namespace alea::gui
