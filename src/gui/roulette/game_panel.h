#pragma once

#include "gui/common/controls/data_table.h"
#include "gui/common/look/when_changed.h"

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

signals:
    void openRequested();
    /// A button has done its work, and the next key belongs to the wheel.
    void finished();

private:
    void connectControls();
    void startNewGame();
    void refresh();
    void showVerdict();
    void showRing(std::optional<int> pointedAt);
    void showRounds();

    app::GameController& controller_;
    DataTableModel rounds_;
    Form<class Ui_GamePanel> ui_;
    int shownSize_ = 0;
};

} // namespace alea::gui
