#pragma once

#include "gui/common/look/when_changed.h"
#include "gui/sheet/check/check_section.h"

class QLineEdit;

namespace alea::gui {

/// The dice, their verdict, and what may follow it: a re-roll, a fate point, a cost.
class RollSection : public CheckSection {
    Q_OBJECT

public:
    explicit RollSection(QWidget* parent = nullptr);

    void focusDice();

signals:
    /// There is a new verdict or a refusal to be seen.
    void stepTaken();

protected:
    /// Space in the empty dice field rolls.
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void connectControls() override;
    void refresh() override;
    void roll();
    void advance();
    /// After a step: shows a refusal at `field`, or moves on to what is to be typed next.
    void conclude(const Result<void>& step, QLineEdit* field = nullptr);
    void showButtons();
    void showFollowUp();
    void showCost();
    void markChosenDice();

    Form<class Ui_RollSection> ui_;
};

} // namespace alea::gui
