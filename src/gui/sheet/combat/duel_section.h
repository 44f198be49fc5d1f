#pragma once

#include "gui/sheet/combat/combat_part.h"

namespace alea::gui {

/// Who wins if the two fight it out, or on request what one attack takes.
class DuelSection : public CombatPart {
    Q_OBJECT

public:
    explicit DuelSection(QWidget* parent = nullptr);

private:
    void connectControls() override;
    void refresh() override;
    /// These give why there is nothing to show, or else an empty text.
    [[nodiscard]] QString showDuel();
    [[nodiscard]] QString showDamage();

    Form<class Ui_DuelSection> ui_;
};

} // namespace alea::gui
