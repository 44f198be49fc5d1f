#pragma once

#include "gui/common/look/when_changed.h"
#include "gui/sheet/check/check_section.h"

namespace alea::gui {

/// The chance in large type, beside its chart.
class OddsSection : public CheckSection {
    Q_OBJECT

public:
    explicit OddsSection(QWidget* parent = nullptr);

private:
    void refresh() override;

    Form<class Ui_OddsSection> ui_;
};

} // namespace alea::gui
