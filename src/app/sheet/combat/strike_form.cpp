#include "app/sheet/combat/strike_form.h"

#include "engine/internal/hero/derived.h"

namespace alea::app {

using combat::Member;

StrikeForm::StrikeForm(FightController& fight) : fight_(fight) {
    connect(&fight, &FightController::changed, this, &StrikeForm::follow);
    follow();
}

void StrikeForm::edit(const std::function<void(StrikeInputs&)>& change) {
    const StrikeInputs before = inputs_;
    change(inputs_);
    if (inputs_.isOffensive() != before.isOffensive()) {
        // What made the attack harder says nothing of a defence.
        inputs_.circumstances.modifier = 0;
    }
    if (inputs_ != before) {
        follow();
    }
}

void StrikeForm::setAtTable(bool atTable) {
    if (std::exchange(atTable_, atTable) != atTable) {
        inputs_.kind = StrikeKind::Attack;
        follow();
    }
}

void StrikeForm::pick(const std::string& id) {
    if (atTable_) {
        picked_ = id;
    } else if (id != actorId()) {
        inputs_.target = id;
    }
    follow();
}

void StrikeForm::choose(combat::ArmPlace place, StrikeKind kind) {
    HeroLibrary& library = fight_.library();
    const HeroState hero = library.current();
    const std::vector<combat::Arm> arms = combat::armsOf(*hero);
    const auto arm = std::ranges::find(arms, place, &combat::Arm::place);
    if (arm == arms.end()) {
        return;
    }
    library.changeInPlace({{library.currentId(), stateOf(combat::takeUp(*hero, place))}},
                          {[] { return tr("Take up a weapon"); }});
    const bool isShield = arm->weapon.isShield();
    edit([&](StrikeInputs& inputs) {
        using enum combat::Guard::Kind;
        inputs.kind = arm->attacks ? kind : StrikeKind::Defence;
        inputs.arm = isShield ? std::optional(place) : std::nullopt;
        if (inputs.kind == StrikeKind::Defence) {
            inputs.guard = isShield ? Shield : Parry;
        }
    });
}

Member StrikeForm::actor() const {
    Member actor = *fight_.member(actorId());
    if (const HeroState hero = actingHero(); hero && inputs_.arm) {
        actor = combat::memberOf(fight_.fight(), actor.id, combat::combatantOf(*hero, inputs_.arm));
    }
    return actor;
}

HeroState StrikeForm::actingHero() const {
    return fight_.library().find(QString::fromStdString(actorId()));
}

std::vector<const Member*> StrikeForm::opponents() const {
    const Member& acting = *fight_.member(actorId());
    std::vector<const Member*> others;
    for (const Member& member : fight_.members()) {
        if (member.id != acting.id) {
            others.push_back(&member);
        }
    }
    std::ranges::stable_partition(
        others, [&acting](const Member* other) { return other->isFoe != acting.isFoe; });
    return others;
}

const Member* StrikeForm::target() const {
    if (inputs_.target) {
        return fight_.member(*inputs_.target);
    }
    const bool isFoe = fight_.member(actorId())->isFoe;
    const auto found = std::ranges::find_if(fight_.members(), [isFoe](const Member& other) {
        return other.isFoe != isFoe && !other.isDown();
    });
    return found == fight_.members().end() ? nullptr : &*found;
}

combat::Pairing StrikeForm::pairing() const {
    const Member* chosen = target();
    return combat::pairingOf(
        actor().combatant, inputs_.circumstances,
        chosen != nullptr
            ? chosen->combatant
            : combat::standIn(fight_.rules(), inputs_.typedDefence, inputs_.typedProtection));
}

std::optional<combat::Duel> StrikeForm::duel() const {
    const Member* other = target();
    if (other == nullptr) {
        return std::nullopt;
    }
    const Member acting = actor();
    combat::Circumstances lasting = inputs_.circumstances;
    lasting.modifier = inputs_.isOffensive() ? lasting.modifier : 0;
    combat::Duel duel = combat::duelBetween(acting.combatant, lasting, other->combatant);
    duel.aIsFirst = combat::actsSooner(fight_.fight(), fight_.members(), acting.id, other->id);
    return duel;
}

Result<combat::Blow> StrikeForm::defenceWith(const combat::Guard& guard) const {
    combat::Threat threat = inputs_.threat;
    threat.modifier = inputs_.circumstances.modifier;
    return combat::defenceToRoll(fight_.member(actorId())->combatant, guard, threat);
}

std::optional<combat::Guard> StrikeForm::guard() const {
    const std::vector<combat::Guard>& guards = fight_.member(actorId())->combatant.guards;
    const auto best = std::ranges::max_element(guards, {}, [this](const combat::Guard& each) {
        return std::pair(each.kind == inputs_.guard,
                         defenceWith(each).value_or(combat::Blow()).defence);
    });
    return best == guards.end() ? std::nullopt : std::optional(*best);
}

std::string StrikeForm::actorId() const {
    for (const std::string* id : {&picked_, &fight_.fight().turn}) {
        if (atTable_ && fight_.member(*id) != nullptr) {
            return *id;
        }
    }
    return fight_.library().currentId().toStdString();
}

void StrikeForm::follow() {
    if (std::exchange(lastTurn_, fight_.fight().turn) != fight_.fight().turn) {
        picked_.clear();
    }
    const bool hasNewRules = std::exchange(lastRules_, fight_.rules()) != fight_.rules();
    if (std::exchange(lastActor_, actorId()) != actorId() || hasNewRules) {
        inputs_ = {.typedDefence = inputs_.typedDefence,
                   .typedProtection = inputs_.typedProtection};
    }
    if (inputs_.target && !inputs_.target->empty() && fight_.member(*inputs_.target) == nullptr) {
        inputs_.target.reset();
    }
    if (combat::Manoeuvre& manoeuvre = inputs_.circumstances.manoeuvre;
        manoeuvre != combat::Manoeuvre()) {
        // Another weapon may lack it. An announcement that is too high stays, to be explained.
        const combat::Fighter fighter = pairing().attacker;
        manoeuvre.forceful =
            fighter.known.forceful == 0 || fighter.freeAttack ? 0 : manoeuvre.forceful;
        manoeuvre.feint = fighter.known.feint == 0 || fighter.freeAttack ? 0 : manoeuvre.feint;
    }
    emit changed();
}

} // namespace alea::app
