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
    ~LogSection() override;

private:
    void connectControls() override;
    void retranslate() override;
    void refresh() override;
    void copyAll() const;

    std::unique_ptr<Ui::LogSection> ui_;
    app::LogModel model_;
};

} // namespace alea::gui
