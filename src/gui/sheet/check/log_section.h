#pragma once

#include "app/sheet/check/log_model.h"
#include "gui/sheet/check/check_section.h"

namespace Ui {
class LogSection;
}

namespace alea::gui {

/// The hero's checks, the latest first.
class LogSection : public CheckSection {
    Q_OBJECT

public:
    explicit LogSection(QWidget* parent = nullptr);

private:
    void connectControls() override;
    void retranslate() override;
    void refresh() override;
    void copyAll() const;

    Ui::LogSection* ui_;
    app::LogModel model_;
};

} // namespace alea::gui
