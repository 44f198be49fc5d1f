#pragma once

#include "app/roulette/opened_wheel.h"
#include "gui/common/look/when_changed.h"

#include <QWidget>

namespace alea::gui {

/// "Abra o jogo!": the weights, and how many draws bear them out.
class OpenedPanel : public QWidget {
    Q_OBJECT

public:
    explicit OpenedPanel(app::OpenedWheel& opened);

    void editFirstWeight();

signals:
    void closeRequested();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void makeExportMenu();
    void fitTable();
    void retranslate();
    void drawAgain();
    void showCharts();

    app::OpenedWheel& opened_;
    Form<class Ui_OpenedPanel> ui_;
};

} // namespace alea::gui
