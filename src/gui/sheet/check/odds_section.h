#pragma once

#include "gui/sheet/check/check_section.h"

namespace Ui {
class OddsSection;
}

namespace alea::gui {

/// The chance in large type, beside its chart.
class OddsSection : public CheckSection {
    Q_OBJECT

public:
    explicit OddsSection(QWidget* parent = nullptr);

private:
    void refresh() override;

    Ui::OddsSection* ui_;
};

} // namespace alea::gui
