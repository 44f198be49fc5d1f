#pragma once

#include "gui/common/look/when_changed.h"

#include <QFrame>

namespace alea::app {
class DiceController;
class SavedSetups;
} // namespace alea::app

namespace alea::gui {

/// The sliders, the formulas, and what there is to say about them.
class InputsPanel : public QFrame {
    Q_OBJECT

public:
    explicit InputsPanel(QWidget* parent = nullptr);

    void attach(app::DiceController& dice, app::SavedSetups& saved);

    [[nodiscard]] int currentFormula() const;
    [[nodiscard]] QAction* saveAction() const;

signals:
    void rollRequested();

private:
    void connectControls();
    void retranslate();
    void showInputs();
    void showDepth();
    void showMessages();
    void showReport();
    [[nodiscard]] QString errorText() const;

    Form<class Ui_InputsPanel> ui_;
    app::DiceController* dice_ = nullptr;
};

} // namespace alea::gui
