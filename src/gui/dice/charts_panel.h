#pragma once

#include <QActionGroup>
#include <QMenu>

#include <memory>

class QToolButton;

namespace Ui {
class ChartsPanel;
}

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
    ~ChartsPanel() override;

    void attach(app::DiceController& dice, const app::Roller& roller);

    /// Both charts side by side under the question that they answer, to export.
    [[nodiscard]] QImage toImage();

private:
    void submitView();
    void retranslate();
    void redraw();

    std::unique_ptr<Ui::ChartsPanel> ui_;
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
