#pragma once

#include "engine/internal/combat/ruleset.h"
#include "engine/random/generator.h"

#include <string_view>
#include <vector>

namespace alea::combat {

/// A Blow as it is rolled at the table, die by die. It holds the faces, and all else follows.
class Exchange {
public:
    /// Which of the blow's rolls are made.
    enum class Scope { Whole, Defence, Damage };

    enum class Role { Attack, AttackConfirmation, Defence, DefenceConfirmation, Botch, Damage };

    struct Die {
        Role role = Role::Attack;
        int sides = kD20;
        /// What a d20 is rolled against.
        int target = 0;
        /// 0 for the die that is wanted next.
        int face = 0;
    };

    /// What a fate point can buy.
    struct Boon {
        enum class Kind { Reroll, Improve };

        Kind kind = Kind::Reroll;
        /// In dice().
        std::size_t die = 0;

        friend bool operator==(const Boon&, const Boon&) = default;
    };

    /// The roll that the scope starts with must be in the blow.
    Exchange(dsa::Rules rules, const Blow& blow, Scope scope = Scope::Whole);

    [[nodiscard]] const Blow& blow() const { return blow_; }
    [[nodiscard]] Scope scope() const { return scope_; }
    [[nodiscard]] const std::vector<Die>& dice() const { return dice_; }
    /// Nothing once all is rolled.
    [[nodiscard]] const std::optional<Die>& wanted() const { return wanted_; }

    /// Each is there as soon as its dice are.
    [[nodiscard]] const std::optional<dsa::CheckOutcome>& attack() const { return attack_; }
    [[nodiscard]] const std::optional<dsa::CheckOutcome>& defence() const { return defence_; }
    [[nodiscard]] const std::optional<Harm>& harm() const { return harm_; }
    /// The life points that a botch costs whoever rolled it.
    [[nodiscard]] int botchCost() const { return botchCost_; }

    /// Typed faces go to the dice in their order. Blank text rolls: all dice if none has fallen,
    /// and otherwise those of the roll that is wanted.
    [[nodiscard]] Result<Exchange> with(std::string_view faces, Generator& generator) const;

    /// For the attacker, or for the defender. `improves` is for the ability to improve that roll.
    [[nodiscard]] std::vector<Boon> boons(bool forAttacker, bool improves) const;
    /// Needs one of boons(). A die that is re-rolled is wanted again.
    [[nodiscard]] Exchange withBoon(Boon boon) const;

private:
    void replay();
    /// These give nothing where the faces run out.
    [[nodiscard]] std::optional<int> take(Die die);
    [[nodiscard]] std::optional<int> takeSum(Role role, const Damage& damage);
    [[nodiscard]] std::optional<dsa::CheckOutcome> takeD20(Role role, Role confirming, int target);

    dsa::Rules rules_;
    Blow blow_;
    Scope scope_;
    std::vector<int> faces_;
    /// The places in dice() that a fate point was spent on. Their new faces stand.
    std::vector<std::size_t> settled_;

    std::vector<Die> dice_;
    std::optional<Die> wanted_;
    std::optional<dsa::CheckOutcome> attack_;
    std::optional<dsa::CheckOutcome> defence_;
    std::optional<Harm> harm_;
    int botchCost_ = 0;
};

} // namespace alea::combat
