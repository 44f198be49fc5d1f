#pragma once

#include "gui/common/look/when_changed.h"

#include <QActionGroup>
#include <QMenu>

class QToolButton;

namespace alea::app {
class DiceController;
class Roller;
} // namespace alea::app

namespace alea::gui {

/// The two charts, with the choices of how to draw them. A click on either sets an input.
class ChartsPanel : public QWidget {
    Q_OBJECT

public:
    explicit ChartsPanel(QWidget* parent = nullptr);

    void attach(app::DiceController& dice, const app::Roller& roller);

    /// Both charts side by side under the question that they answer, to export.
    [[nodiscard]] QImage toImage();

private:
    void submitView();
    void retranslate();
    void redraw();

    Form<class Ui_ChartsPanel> ui_;
    app::DiceController* dice_ = nullptr;
    const app::Roller* roller_ = nullptr;
    QMenu viewMenu_{this};
    QActionGroup bars_{nullptr};
    QAction* logScale_ = nullptr;
    QAction* wholeRange_ = nullptr;
    QToolButton* viewButton_;
    QToolButton* mistakeButton_;
};

} // namespace alea::gui
