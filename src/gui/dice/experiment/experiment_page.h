#pragma once

#include "gui/common/look/when_changed.h"
#include "gui/dice/page_panel.h"

class QAbstractButton;

namespace alea::app {
struct DiceControllers;
}

namespace alea::gui {

/// Real rolls against the exact odds.
class ExperimentPage : public PagePanel {
    Q_OBJECT

public:
    ExperimentPage(app::DiceControllers& controllers, QWidget* parent);

    [[nodiscard]] QList<Figure> refresh(Room room) override;
    [[nodiscard]] bool isStale() const override;
    [[nodiscard]] app::Exporter::Maker table(app::TableFormat format) const override;
    [[nodiscard]] QWidget* makeAside() const override;
    void act() override { roll(1); }
    bool setStaged(bool /*staged*/) override { return true; }

private:
    void roll(int count);
    [[nodiscard]] QList<std::pair<QAbstractButton*, int>> batchButtons() const;
    void retranslate();

    app::DiceControllers& controllers_;
    Form<class Ui_ExperimentPage> ui_;
};

} // namespace alea::gui
