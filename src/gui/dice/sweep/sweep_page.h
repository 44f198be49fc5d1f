#pragma once

#include "gui/common/look/when_changed.h"
#include "gui/dice/page_panel.h"

namespace alea::app {
struct DiceControllers;
}

namespace alea::gui {

/// The odds as curves over the values of a name.
class SweepPage : public PagePanel {
    Q_OBJECT

public:
    SweepPage(app::DiceControllers& controllers, QWidget* parent);

    [[nodiscard]] QList<Figure> refresh(Room room) override;
    [[nodiscard]] bool isStale() const override;
    [[nodiscard]] app::Exporter::Maker table(app::TableFormat format) const override;
    [[nodiscard]] QWidget* makeAside() const override;

private:
    void showControls();

    app::DiceControllers& controllers_;
    Form<class Ui_SweepPage> ui_;
};

} // namespace alea::gui
