#pragma once

#include "app/roulette/named_wheels.h"
#include "gui/common/look/when_changed.h"

#include <QWidget>

namespace alea::gui {

/// Folded away below the wheel: how it draws, and how it looks.
class SpinOptions : public QWidget {
    Q_OBJECT

public:
    explicit SpinOptions(app::NamedWheels& wheels);

private:
    void choose();
    void refresh();

    app::NamedWheels& wheels_;
    Form<class Ui_SpinOptions> ui_;
};

} // namespace alea::gui
