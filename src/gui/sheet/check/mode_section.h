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
    ~ModeSection() override;

private:
    void connectControls() override;
    void retranslate() override;
    void refresh() override;
    void connectOpponent();
    void showTracker();
    void showOpponent();

    std::unique_ptr<Ui::ModeSection> ui_;
    std::array<NumberBox*, 3> opponentAttributes_;
};

} // namespace alea::gui
