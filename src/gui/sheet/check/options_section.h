#pragma once

#include "gui/common/look/when_changed.h"
#include "gui/sheet/check/check_section.h"

class QCheckBox;

namespace alea::gui {

/// What only the player can tell of a check. A tick that bears on this hero now is always in sight;
/// shifts and traits are folded away.
class OptionsSection : public CheckSection {
    Q_OBJECT

public:
    explicit OptionsSection(QWidget* parent = nullptr);

    void setUnfolded(bool unfolded);

private:
    void connectControls() override;
    void refresh() override;
    void showTicks();
    void showTraits();

    Form<class Ui_OptionsSection> ui_;
    std::array<NumberBox*, 3> shifts_;
    std::vector<std::pair<QCheckBox*, bool dsa::Traits::*>> traits_;
    bool unfolded_ = false;
};

} // namespace alea::gui
