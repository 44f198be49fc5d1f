#pragma once

#include "app/sheet/hero_editor.h"
#include "engine/internal/combat/arms.h"
#include "gui/common/look/when_changed.h"
#include "gui/sheet/combat/combat_card.h"

namespace alea::gui {

class NumberBox;

/// How the current hero's melee talents of 4.1 are shared between AT and PA.
class SplitCard : public CombatCard {
    Q_OBJECT

public:
    SplitCard(app::HeroLibrary& library, QWidget* parent);

private:
    bool save() override;

    Form<class Ui_SplitCard> ui_;
    app::HeroEditor editor_;
    std::vector<std::pair<combat::TalentSplit, NumberBox*>> rows_;
};

} // namespace alea::gui
