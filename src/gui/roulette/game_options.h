#pragma once

#include <QWidget>

#include <functional>
#include <memory>

namespace Ui {
class GameOptions;
}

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
    ~GameOptions() override;

signals:
    void editRequested();
    /// A game has started, and the next key belongs to the wheel.
    void finished();

private:
    void playSeed();
    void retranslate();
    void refresh();

    app::GameController& controller_;
    std::unique_ptr<Ui::GameOptions> ui_;
};

} // namespace alea::gui
