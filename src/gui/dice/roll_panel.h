#pragma once

#include <QFrame>

#include <memory>

namespace Ui {
class RollPanel;
}

namespace alea::app {
class Roller;
}

namespace alea::gui {

/// The last roll: its total, each die, and how it ranks. Hidden until there is one.
class RollPanel : public QFrame {
    Q_OBJECT

public:
    explicit RollPanel(QWidget* parent = nullptr);
    ~RollPanel() override;

    void attach(app::Roller& roller);

private:
    void refresh();

    std::unique_ptr<Ui::RollPanel> ui_;
    const app::Roller* roller_ = nullptr;
};

} // namespace alea::gui
