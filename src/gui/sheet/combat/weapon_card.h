#pragma once

#include "app/sheet/hero_editor.h"
#include "engine/internal/combat/arms.h"
#include "gui/common/look/when_changed.h"
#include "gui/sheet/combat/combat_card.h"

namespace alea::gui {

/// A weapon or shield of the current hero, from the tables or by its numbers.
class WeaponCard : public CombatCard {
    Q_OBJECT

public:
    /// Without a place it adds one.
    WeaponCard(app::HeroLibrary& library, std::optional<combat::ArmPlace> place, QWidget* parent);

private:
    bool save() override;
    void offerKnown();
    void showWeapon(const hero::Weapon& weapon, int initiative);
    void enableFields();
    [[nodiscard]] const combat::Skill& skill() const;

    Form<class Ui_WeaponCard> ui_;
    app::HeroEditor editor_;
    std::optional<combat::ArmPlace> place_;
    std::vector<combat::Skill> skills_;
    /// It has what the card does not show, such as the ranges.
    hero::Weapon weapon_;
};

} // namespace alea::gui
