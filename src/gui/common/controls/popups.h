#pragma once

#include "gui/common/controls/problem_label.h"

// What floats over the page, so that nothing on it has to move.
namespace alea::gui {

/// Shows a card under its button until Esc or a click beside it.
void popUp(QWidget* card, const QWidget* button);

/// A ProblemLabel under a field that has no room for one. It never takes the focus.
class ProblemBubble : public ProblemLabel {
    Q_OBJECT

public:
    explicit ProblemBubble(QWidget* field);

protected:
    void showEvent(QShowEvent* event) override;
};

} // namespace alea::gui
