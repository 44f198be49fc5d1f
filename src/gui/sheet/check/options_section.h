#pragma once

#include "gui/common/look/when_changed.h"
#include "gui/sheet/check/check_section.h"

class QCheckBox;

namespace alea::gui {

/// Shifts, specialisation, encumbrance and traits, as far as the edition has them.
class OptionsSection : public CheckSection {
    Q_OBJECT

public:
    explicit OptionsSection(QWidget* parent = nullptr);

private:
    void connectControls() override;
    void refresh() override;
    void showTraits();

    Form<class Ui_OptionsSection> ui_;
    std::array<NumberBox*, 3> shifts_;
    std::vector<std::pair<QCheckBox*, bool dsa::Traits::*>> traits_;
};

} // namespace alea::gui
