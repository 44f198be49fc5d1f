#pragma once

#include "app/dice/sweep_model.h"

#include <QWidget>

#include <memory>

namespace Ui {
class SweepPanel;
}

namespace alea::app {
class SweepController;
}

namespace alea::gui {

/// A formula with one number that varies, and the shaded table of its chances.
class SweepPanel : public QWidget {
    Q_OBJECT

public:
    explicit SweepPanel(QWidget* parent = nullptr);
    ~SweepPanel() override;

    void attach(app::SweepController& sweep);

    /// The whole table under its title, to export.
    [[nodiscard]] QImage toImage();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void retranslate();
    void refresh();
    void fitColumns();

    std::unique_ptr<Ui::SweepPanel> ui_;
    app::SweepController* sweep_ = nullptr;
    app::SweepModel model_;
};

} // namespace alea::gui
