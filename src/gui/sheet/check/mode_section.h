#pragma once

#include "gui/sheet/check/check_section.h"

namespace Ui {
class ModeSection;
}

namespace alea::gui {

/// Single, cumulative or opposed, with the tracker or the opponent.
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

    Ui::ModeSection* ui_;
    std::array<NumberBox*, 3> opponentAttributes_;
};

} // namespace alea::gui
