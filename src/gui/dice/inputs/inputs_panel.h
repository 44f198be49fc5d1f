#pragma once

#include "gui/common/look/when_changed.h"

#include <QWidget>

namespace alea::app {
class DiceController;
}

namespace alea::gui {

/// The formulas, what there is to say about them, and the sliders.
class InputsPanel : public QWidget {
    Q_OBJECT

public:
    explicit InputsPanel(QWidget* parent = nullptr);

    void attach(app::DiceController& dice);
    /// Moves a slider that may be out of sight by an arrow key. False for any other key.
    bool step(int key);

signals:
    /// For text in a formula field that is a program.
    void programWanted();

private:
    void connectControls();
    void retranslate();
    void showInputs();
    void showFormulaTools();
    void showMessages();
    void showReport();
    void showDepth();

    Form<class Ui_InputsPanel> ui_;
    app::DiceController* dice_ = nullptr;
};

} // namespace alea::gui
