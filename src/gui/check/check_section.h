#pragma once

#include "app/check/check_controller.h"

#include <QWidget>

#include <memory>

class QComboBox;

namespace alea::gui {

class NumberBox;

/// A part of the check form. It shows the controller's state anew after every change, unless it is
/// folded away.
class CheckSection : public QWidget {
    Q_OBJECT

public:
    using QWidget::QWidget;

    void attach(app::CheckController& controller);

protected:
    virtual void connectControls() {}
    virtual void retranslate() = 0;
    virtual void refresh() = 0;

    [[nodiscard]] app::CheckController& controller() const { return *controller_; }
    [[nodiscard]] const app::CheckInputs& inputs() const { return controller_->inputs(); }
    [[nodiscard]] dsa::Rules rules() const { return controller_->hero().rules; }
    [[nodiscard]] bool isOnAttribute() const;

    /// Writes what the player enters in `box` to the input that `field` picks.
    void bind(NumberBox* box, Range range, std::function<int&(app::CheckInputs&)> field);

    /// Says what was refused, in the section's ProblemLabel, until the next change.
    void complain(app::LiveText complaint);
    void complainIfRefused(const Result<void>& step);

    /// Without a `current` item, the box keeps its choice for as long as the items stay the same.
    static void setItems(QComboBox* box, const QStringList& items, int current = -1);

    void showEvent(QShowEvent* event) override;

private:
    void showState();

    app::CheckController* controller_ = nullptr;
};

} // namespace alea::gui
