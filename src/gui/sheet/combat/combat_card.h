#pragma once

#include "app/sheet/hero_library.h"

#include <QFrame>

namespace alea::gui {

/// A form that floats over the page. Enter saves it, and it closes when that has changed a hero or
/// the fight, or an undo has outdated it.
class CombatCard : public QFrame {
    Q_OBJECT

public:
    CombatCard(app::HeroLibrary& library, QWidget* parent);

protected:
    /// False after a refusal, which the card shows.
    virtual bool save() = 0;
    void submit();
    void keyPressEvent(QKeyEvent* event) override;

    /// Lets Enter in each number box submit the card, and `problem` tell what they refuse.
    void watchNumbers(class ProblemLabel* problem);

private:
    bool refusedNumber_ = false;
};

} // namespace alea::gui
