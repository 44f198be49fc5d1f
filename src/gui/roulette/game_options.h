#pragma once

#include "gui/common/look/when_changed.h"

#include <QWidget>

#include <functional>

class QSettings;

namespace alea::app {
class GameController;
}

namespace alea::gui {

/// The strip below the wheel: dist, and folded away the house, the coach and the seed.
class GameOptions : public QWidget {
    Q_OBJECT

public:
    /// A dist has lost its leading zeros, so `wantedSize` tells how many numbers it is for.
    GameOptions(app::GameController& controller, QSettings& settings,
                std::function<int()> wantedSize);

signals:
    void editRequested();
    /// A game has started, and the next key belongs to the wheel.
    void finished();

private:
    void playSeed();
    void retranslate();
    void refresh();

    app::GameController& controller_;
    Form<class Ui_GameOptions> ui_;
};

} // namespace alea::gui
