#pragma once

#include "app/dice/sweep_model.h"
#include "gui/common/look/when_changed.h"

#include <QWidget>

namespace alea::app {
class SweepController;
}

namespace alea::gui {

/// A formula with one number that varies, and the shaded table of its chances.
class SweepPanel : public QWidget {
    Q_OBJECT

public:
    explicit SweepPanel(QWidget* parent = nullptr);

    void attach(app::SweepController& sweep);

    /// The whole table under its title, to export.
    [[nodiscard]] QImage toImage();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void retranslate();
    void refresh();
    void fitColumns();

    Form<class Ui_SweepPanel> ui_;
    app::SweepController* sweep_ = nullptr;
    app::SweepModel model_;
};

} // namespace alea::gui
