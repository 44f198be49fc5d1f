#pragma once

#include "app/sheet/combat/combats.h"
#include "gui/common/look/when_changed.h"

#include <QWidget>

namespace alea::gui {

class PoolBar;
class ProblemLabel;

/// A hero or foe in the fight: initiative, name, life and state. The turn is tinted, the target
/// outlined, and who rolls is bold. A click picks that one.
class FightRow : public QWidget {
    Q_OBJECT

public:
    /// Refusals go to `problem`.
    FightRow(app::Combats& combats, std::string id, ProblemLabel& problem, QWidget* parent);

    void refresh(const combat::Member& member);

signals:
    /// The player is done here.
    void finished();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    void connectFields();
    void openMenu();
    void showAgain();

    Form<class Ui_FightRow> ui_;
    app::Combats& combats_;
    std::string id_;
    ProblemLabel& problem_;
    PoolBar* life_;
    bool hasTurn_ = false;
    bool isTarget_ = false;
};

} // namespace alea::gui
