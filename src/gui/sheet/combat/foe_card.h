#pragma once

#include "app/sheet/combat/fight_controller.h"
#include "gui/common/look/when_changed.h"
#include "gui/sheet/combat/combat_card.h"

namespace alea::gui {

class NumberBox;

/// A foe's line of numbers.
class FoeCard : public CombatCard {
    Q_OBJECT

public:
    /// Without an id it adds foes.
    FoeCard(app::FightController& fight, std::string id, QWidget* parent);

private:
    bool save() override;
    void showFoe(const combat::Foe& foe);
    [[nodiscard]] std::vector<std::pair<NumberBox*, int combat::Foe::*>> numbers() const;

    Form<class Ui_FoeCard> ui_;
    app::FightController& fight_;
    std::string id_;
};

} // namespace alea::gui
