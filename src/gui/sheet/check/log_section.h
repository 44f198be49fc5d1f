#pragma once

#include "app/sheet/check/log_model.h"
#include "gui/common/look/when_changed.h"
#include "gui/sheet/check/check_section.h"

namespace alea::gui {

/// The hero's checks, the latest first.
class LogSection : public CheckSection {
    Q_OBJECT

public:
    explicit LogSection(QWidget* parent = nullptr);

private:
    void connectControls() override;
    void refresh() override;
    void copyAll() const;

    Form<class Ui_LogSection> ui_;
    app::LogModel model_;
};

} // namespace alea::gui
