#pragma once

#include "gui/common/look/when_changed.h"
#include "gui/roulette/wheel_fanfare.h"

#include <QWidget>

namespace alea::app {
class GameController;
}

namespace alea::gui {

/// The table beside the wheel: bids, score and the rounds so far.
class GamePanel : public QWidget {
    Q_OBJECT

public:
    explicit GamePanel(app::GameController& controller);

    /// The count of numbers that is typed in, which the next game gets.
    [[nodiscard]] int wantedSize() const;
    /// Moves to the bid grid, as if the digit had been typed there.
    void typeDigit(const QString& digit);
    /// For the stage, where the grid is hidden: bids what was typed, if anything was.
    bool pickTyped();
    void pick(int number);
    /// What the panel says, for the stage.
    [[nodiscard]] Banner banner() const;

signals:
    /// The banner may have changed.
    void refreshed();
    void spinRequested();
    void openRequested();
    /// A button has done its work, and the next key belongs to the wheel.
    void finished();

private:
    void connectControls();
    void startNewGame();
    void refresh();
    void showVerdict();
    void showRing(std::optional<int> pointedAt);

    app::GameController& controller_;
    Form<class Ui_GamePanel> ui_;
    int shownSize_ = 0;
    bool hasTyped_ = false;
};

} // namespace alea::gui
