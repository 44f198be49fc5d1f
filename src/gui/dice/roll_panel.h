#pragma once

#include "gui/common/look/when_changed.h"

#include <QFrame>

namespace alea::app {
class Roller;
}

namespace alea::gui {

/// The last roll: its total, each die, and how it ranks. Hidden until there is one.
class RollPanel : public QFrame {
    Q_OBJECT

public:
    explicit RollPanel(QWidget* parent = nullptr);

    void attach(app::Roller& roller);

private:
    void refresh();

    Form<class Ui_RollPanel> ui_;
    const app::Roller* roller_ = nullptr;
};

} // namespace alea::gui
