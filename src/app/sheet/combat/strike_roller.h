#pragma once

#include "app/sheet/combat/strike_form.h"

namespace alea::app {

/// The roll in progress. What it does to the round counts as soon as it is rolled, and its damage
/// once it is applied.
class StrikeRoller : public QObject {
    Q_OBJECT

public:
    /// What a hero in the roll can buy with a fate point.
    struct Offer {
        std::string heroId;
        combat::Exchange::Boon boon;
    };

    StrikeRoller(Context& context, StrikeForm& form);

    /// Null before the first roll.
    [[nodiscard]] const Strike* current() const { return strike_ ? &*strike_ : nullptr; }

    /// What Enter does: it goes on with the roll, applies its damage, or begins a new one. Blank
    /// dice are rolled. For a hit that is taken, the text is its TP. A refusal changes nothing.
    [[nodiscard]] Result<void> enter(const QString& text);
    void apply();
    void discard();

    [[nodiscard]] std::vector<Offer> offers() const;
    [[nodiscard]] Result<void> accept(const Offer& offer);

signals:
    void changed();

private:
    /// The player went on to another roll, and no damage waits.
    [[nodiscard]] bool isLeftBehind() const;
    [[nodiscard]] Result<Strike> begin(const QString& text) const;
    [[nodiscard]] Result<Strike> beginAttack() const;
    void take(Strike strike);
    void settleRound();

    StrikeForm& form_;
    FightController& fight_;
    Generator generator_{0};
    std::optional<Strike> strike_;
    /// An undo to before this step takes the roll away.
    int lastStep_ = 0;
};

} // namespace alea::app
