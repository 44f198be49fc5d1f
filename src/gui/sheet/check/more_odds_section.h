#pragma once

#include "gui/sheet/check/check_section.h"

namespace Ui {
class MoreOddsSection;
}

namespace alea::gui {

/// The chance at each modifier, and what one more point would add.
class MoreOddsSection : public CheckSection {
    Q_OBJECT

public:
    explicit MoreOddsSection(QWidget* parent = nullptr);

private:
    void connectControls() override;
    void refresh() override;

    Ui::MoreOddsSection* ui_;
};

} // namespace alea::gui
