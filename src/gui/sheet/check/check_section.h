#pragma once

#include "app/sheet/check/checks.h"
#include "engine/internal/dsa/edition.h"

#include <QWidget>

#include <functional>

namespace alea::gui {

class NumberBox;

/// A part of the check form. It shows the state of the checks anew after every change, unless it is
/// folded away.
class CheckSection : public QWidget {
    Q_OBJECT

public:
    using QWidget::QWidget;

    void attach(app::Checks& checks);

protected:
    virtual void connectControls() {}
    virtual void refresh() = 0;

    [[nodiscard]] app::Checks& checks() const { return *checks_; }
    [[nodiscard]] app::CheckForm& form() const { return checks_->form; }
    [[nodiscard]] const app::CheckInputs& inputs() const { return form().inputs(); }
    [[nodiscard]] dsa::Rules rules() const { return form().hero().rules; }
    [[nodiscard]] const dsa::Edition& edition() const { return dsa::editionOf(rules()); }
    [[nodiscard]] app::CheckTerms terms() const { return app::termsOf(rules(), form().talent()); }
    [[nodiscard]] bool takesOneDie() const { return app::takesOneDie(inputs().subject); }

    /// Writes what the player enters in `box` to the input that `field` picks.
    void bind(NumberBox* box, Range range, std::function<int&(app::CheckInputs&)> field);

    /// Says what was refused, in the nearest ProblemLabel, until the next change.
    void complain(app::LiveText complaint);
    void complainIfRefused(const Result<void>& step);

    void showEvent(QShowEvent* event) override;

private:
    void showState();

    app::Checks* checks_ = nullptr;
};

} // namespace alea::gui
