#pragma once

#include "engine/internal/combat/combatant.h"

#include <QWidget>

namespace alea::gui {

/// How somebody in the fight is: pain or wounds as a chip, what the round has done, and as many of
/// the numbers as fit.
class MemberStatus : public QWidget {
    Q_OBJECT

public:
    using QWidget::QWidget;

    void setCombatant(const combat::Combatant& combatant);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QString health_;
    QString round_;
    QStringList numbers_;
};

} // namespace alea::gui
