#pragma once

#include "gui/common/controls/data_table.h"
#include "gui/common/look/when_changed.h"
#include "gui/sheet/check/check_section.h"

namespace alea::gui {

/// The chance at each modifier or of each result, and what one more point would add.
class MoreOddsSection : public CheckSection {
    Q_OBJECT

public:
    explicit MoreOddsSection(QWidget* parent = nullptr);

private:
    void connectControls() override;
    void refresh() override;

    Form<class Ui_MoreOddsSection> ui_;
    DataTableModel results_;
};

} // namespace alea::gui
