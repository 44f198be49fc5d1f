#pragma once

#include "app/roulette/opened_wheel.h"

#include <QWidget>

#include <memory>

namespace Ui {
class OpenedPanel;
}

namespace alea::gui {

/// "Abra o jogo!": the weights, and how many draws bear them out.
class OpenedPanel : public QWidget {
    Q_OBJECT

public:
    explicit OpenedPanel(app::OpenedWheel& opened);
    ~OpenedPanel() override;

    void editFirstWeight();

signals:
    void closeRequested();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void retranslate();
    void drawAgain();
    void showCharts();

    app::OpenedWheel& opened_;
    std::unique_ptr<Ui::OpenedPanel> ui_;
};

} // namespace alea::gui
