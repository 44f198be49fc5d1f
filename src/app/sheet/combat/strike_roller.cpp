#include "app/sheet/combat/strike_roller.h"

#include "app/common/context.h"

namespace alea::app {
namespace {

using combat::Exchange;

constexpr Template kHitIsPending{
    "combat",
    QT_TRANSLATE_NOOP("combat",
                      "The last damage is not applied yet. Apply it, or press Esc to drop it.")};
constexpr Template kHasNoDefence{"combat", QT_TRANSLATE_NOOP("combat", "%1 has no defence.")};
constexpr Template kTypeTheDamage{
    "combat", QT_TRANSLATE_NOOP("combat", "Type the damage before armour, such as 9 or 1d6+4.")};

} // namespace

StrikeRoller::StrikeRoller(Context& context, StrikeForm& form) : form_(form), fight_(form.fight()) {
    context.keepSeeded(generator_, "strike", this);
    connect(&fight_.library().undoStack(), &QUndoStack::indexChanged, this, [this](int step) {
        if (step < lastStep_) {
            discard();
        }
    });
    connect(&form, &StrikeForm::changed, this, [this] {
        if (!strike_) {
            return;
        }
        const auto isGone = [this](const std::optional<combat::Member>& member) {
            return member && fight_.member(member->id) == nullptr;
        };
        if (strike_->rules != fight_.rules() || isGone(strike_->attacker) ||
            isGone(strike_->defender) || isLeftBehind()) {
            discard();
        }
    });
}

Result<void> StrikeRoller::enter(const QString& text) {
    if (strike_ && strike_->awaitsApplying()) {
        if (!text.trimmed().isEmpty()) {
            return refuse(kHitIsPending);
        }
        apply();
        return {};
    }
    Result<Strike> strike = strike_ && strike_->exchange.wanted() ? *strike_ : begin(text);
    if (!strike) {
        return std::unexpected(strike.error());
    }
    const bool isFormula = strike->inputs.kind == StrikeKind::TakeHit;
    const auto rolled = strike->exchange.with(isFormula ? "" : text.toStdString(), generator_);
    if (!rolled) {
        return std::unexpected(rolled.error());
    }
    strike->exchange = *rolled;
    take(*std::move(strike));
    return {};
}

void StrikeRoller::apply() {
    if (!strike_ || !strike_->awaitsApplying()) {
        return;
    }
    strike_->applied = true;
    const auto harms = strike_->harms();
    fight_.harm(harms);
    lastStep_ = fight_.library().undoStack().index();
    if (const combat::Member* target = form_.target(); target != nullptr && target->isDown()) {
        form_.edit([](StrikeInputs& inputs) { inputs.target.reset(); });
    }
    emit changed();
}

void StrikeRoller::discard() {
    strike_.reset();
    lastStep_ = 0;
    emit changed();
}

std::vector<StrikeRoller::Offer> StrikeRoller::offers() const {
    std::vector<Offer> all;
    if (!strike_ || strike_->applied || strike_->inputs.kind == StrikeKind::TakeHit) {
        return all;
    }
    for (const bool attacks : {true, false}) {
        const auto& member = attacks ? strike_->attacker : strike_->defender;
        const HeroState hero =
            member ? fight_.library().find(QString::fromStdString(member->id)) : nullptr;
        if (!hero || hero->fate.current < 1) {
            continue;
        }
        const bool improves =
            attacks ? member->combatant.improvable : strike_->guard && strike_->guard->improvable;
        for (const Exchange::Boon boon : strike_->exchange.boons(attacks, improves)) {
            all.push_back({member->id, boon});
        }
    }
    return all;
}

Result<void> StrikeRoller::accept(const Offer& offer) {
    Strike strike = *strike_;
    if (auto paid = fight_.spendFatePoint(offer.heroId); !paid) {
        return paid;
    }
    strike.exchange = strike.exchange.withBoon(offer.boon);
    take(std::move(strike));
    return {};
}

bool StrikeRoller::isLeftBehind() const {
    const combat::Member& roller = strike_->attacker ? *strike_->attacker : *strike_->defender;
    const bool isOtherKind =
        strike_->exchange.wanted() && strike_->inputs.kind != form_.inputs().kind;
    return isOtherKind || (roller.id != form_.actor().id && !strike_->awaitsApplying());
}

Result<Strike> StrikeRoller::begin(const QString& text) const {
    const StrikeInputs& inputs = form_.inputs();
    if (inputs.isOffensive()) {
        return beginAttack();
    }
    const combat::Member actor = form_.actor();
    const std::optional<combat::Guard> guard = form_.guard();
    const bool defends = inputs.kind == StrikeKind::Defence;
    Result<combat::Blow> blow;
    if (defends) {
        blow = guard ? form_.defenceWith(*guard)
                     : refuse(kHasNoDefence, {actor.combatant.fighter.name});
    } else if (text.trimmed().isEmpty()) {
        blow = refuse(kTypeTheDamage);
    } else {
        blow = combat::hitToTake(actor.combatant.fighter, text.toStdString());
    }
    if (!blow) {
        return std::unexpected(blow.error());
    }
    Strike strike(fight_, inputs, *blow,
                  defends ? Exchange::Scope::Defence : Exchange::Scope::Damage);
    strike.defender = actor;
    strike.guard = guard;
    return strike;
}

Result<Strike> StrikeRoller::beginAttack() const {
    const StrikeInputs& inputs = form_.inputs();
    const combat::Member actor = form_.actor();
    const combat::Member* target = form_.target();
    // Without a target the defence and the armour are the game master's to count.
    const combat::Pairing pairing = target != nullptr
                                        ? form_.pairing()
                                        : combat::pairingOf(actor.combatant, inputs.circumstances,
                                                            combat::standIn(fight_.rules(), 0, 0));
    const auto blow = combat::attackToRoll(actor.combatant, pairing);
    if (!blow) {
        return std::unexpected(blow.error());
    }
    const auto scope =
        inputs.kind == StrikeKind::Attack ? Exchange::Scope::Whole : Exchange::Scope::Damage;
    Strike strike(fight_, inputs, *blow, scope);
    strike.attacker = actor;
    strike.striking = pairing.attacker;
    strike.guard = pairing.guard;
    if (target != nullptr) {
        strike.defender = *target;
    }
    return strike;
}

void StrikeRoller::take(Strike strike) {
    strike_ = std::move(strike);
    if (!strike_->exchange.wanted()) {
        settleRound();
        // These were for that one roll.
        form_.edit([](StrikeInputs& inputs) {
            inputs.threat.halves = inputs.critical = inputs.circumstances.freeAttack = false;
            inputs.circumstances.aim = 0;
        });
    }
    lastStep_ = fight_.library().undoStack().index();
    emit changed();
}

void StrikeRoller::settleRound() {
    const Strike strike = *strike_;
    if (strike.round != fight_.fight().round) {
        return;
    }
    // Where nobody keeps the turns, one's own attack ends the round.
    const bool keepsTurns = strike.round > 0;
    std::map<std::string, combat::RoundState> rounds;
    const auto settle = [&](const std::string& id, combat::RoundState round) {
        // A fate point may have been spent since the first die.
        const combat::RoundState live = fight_.fight().entrant(id).round;
        round.braced = live.braced;
        round.ignoresConditions = live.ignoresConditions;
        rounds[id] = round;
    };
    if (strike.attacker && strike.exchange.attack()) {
        const combat::RoundState round = combat::afterAttacking(
            strike.striking, strike.attacker->combatant.round, strike.exchange);
        if (keepsTurns || strike.striking.freeAttack) {
            settle(strike.attacker->id, round);
        } else {
            rounds[strike.attacker->id] = {.handicap = round.handicap, .botched = round.botched};
        }
    }
    if (strike.defender && strike.guard && (keepsTurns || !strike.attacker)) {
        settle(strike.defender->id,
               combat::afterDefending(strike.defender->combatant, *strike.guard, strike.exchange));
    }
    fight_.setRounds(rounds, [attacks = strike.attacker.has_value()] {
        return attacks ? tr("Attack") : tr("Defence");
    });
}

} // namespace alea::app
