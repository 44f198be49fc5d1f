#pragma once

#include "gui/common/look/when_changed.h"
#include "gui/sheet/check/check_section.h"

namespace alea::gui {

/// The tracker of a cumulative check, or the opponent of an opposed one.
class ModeSection : public CheckSection {
    Q_OBJECT

public:
    explicit ModeSection(QWidget* parent = nullptr);

private:
    void connectControls() override;
    void refresh() override;
    void connectOpponent();
    void showTracker();
    void showOpponent();

    Form<class Ui_ModeSection> ui_;
    std::array<NumberBox*, 3> opponentAttributes_;
};

} // namespace alea::gui
