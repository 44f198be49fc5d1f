#pragma once

#include "app/sheet/combat/fight_controller.h"
#include "app/sheet/combat/strike.h"

namespace alea::app {

/// Who acts, against whom and how. On the sheet that is the current hero, and at the table whoever
/// has the turn or was picked.
class StrikeForm : public QObject {
    Q_OBJECT

public:
    explicit StrikeForm(FightController& fight);

    [[nodiscard]] FightController& fight() const { return fight_; }
    [[nodiscard]] const StrikeInputs& inputs() const { return inputs_; }
    void edit(const std::function<void(StrikeInputs&)>& change);

    [[nodiscard]] bool isAtTable() const { return atTable_; }
    void setAtTable(bool atTable);
    /// At the table that one acts, and on the sheet becomes the target.
    void pick(const std::string& id);
    /// Takes that weapon or shield in hand, for this kind of roll.
    void choose(combat::ArmPlace place, StrikeKind kind);

    /// The rest needs rules that have combat.
    [[nodiscard]] combat::Member actor() const;
    /// Null for a foe.
    [[nodiscard]] HeroState actingHero() const;
    /// The other side first.
    [[nodiscard]] std::vector<const combat::Member*> opponents() const;
    /// Null if there is none.
    [[nodiscard]] const combat::Member* target() const;
    /// Against the target, or the typed defence and armour.
    [[nodiscard]] combat::Pairing pairing() const;
    /// Nothing without a target.
    [[nodiscard]] std::optional<combat::Duel> duel() const;

    [[nodiscard]] Result<combat::Blow> defenceWith(const combat::Guard& guard) const;
    /// The one that was chosen, or else the best. Nothing for a foe who has none.
    [[nodiscard]] std::optional<combat::Guard> guard() const;

signals:
    void changed();

private:
    [[nodiscard]] std::string actorId() const;
    void follow();

    FightController& fight_;
    StrikeInputs inputs_;
    bool atTable_ = false;
    /// It lasts until the turn passes.
    std::string picked_;
    std::string lastTurn_;
    std::string lastActor_;
    dsa::Rules lastRules_{};
};

} // namespace alea::app
