#pragma once

#include "app/roulette/named_wheels.h"
#include "gui/common/look/when_changed.h"

#include <QWidget>

namespace alea::gui {

/// The answer of "Just spin", and what can be done with it.
class WinnerCard : public QWidget {
    Q_OBJECT

public:
    WinnerCard(app::NamedWheels& wheels, QWidget* parent);

signals:
    void spinRequested();
    /// A button has done its work, and the next key belongs to the wheel.
    void finished();

private:
    void refresh();
    [[nodiscard]] QString detail() const;

    app::NamedWheels& wheels_;
    Form<class Ui_WinnerCard> ui_;
};

} // namespace alea::gui
