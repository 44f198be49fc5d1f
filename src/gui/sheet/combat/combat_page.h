#pragma once

#include "engine/internal/combat/arms.h"
#include "gui/sheet/combat/combat_part.h"

class QMenu;

namespace alea::app {
class PlayController;
}

namespace alea::gui {

/// The page of the sheet with the weapons, what is worn, and the fight. A wide one has the log too.
class CombatPage : public CombatPart {
    Q_OBJECT

public:
    CombatPage(app::Combats& combats, app::PlayController& play, QWidget* parent);

    void addWeapon();

signals:
    /// The player settled on the next roll.
    void picked();
    void armourRequested();
    void talentRequested(const QString& name);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void refresh() override;
    void fillGearMenu(QMenu& menu);
    void editWeapon(std::optional<combat::ArmPlace> place);
    void split();
    void answer();
    [[nodiscard]] combat::Arm armInHand() const;

    Form<class Ui_CombatPage> ui_;
};

} // namespace alea::gui
