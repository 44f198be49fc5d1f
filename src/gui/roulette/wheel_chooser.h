#pragma once

#include "app/roulette/named_wheels.h"
#include "gui/common/look/when_changed.h"

#include <QWidget>

#include <functional>

namespace alea::gui {

/// The saved wheels, and the menu that makes, names and deletes them.
class WheelChooser : public QWidget {
    Q_OBJECT

public:
    /// Starts a game on the weights, unless the game refuses them.
    using Play = std::function<Result<void>(const std::vector<int>& weights)>;

    WheelChooser(app::NamedWheels& wheels, Play play, QWidget* parent);
    ~WheelChooser() override;

signals:
    void openRequested();
    /// A new wheel has its name, and now needs entries.
    void entriesWanted();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void makeMenu(Play play);
    void startRenaming();
    void finishRenaming();
    void refresh();

    app::NamedWheels& wheels_;
    Form<class Ui_WheelChooser> ui_;
    bool namingNewWheel_ = false;
};

} // namespace alea::gui
