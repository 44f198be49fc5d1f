#include "app/sheet/combat/strike_text.h"

#include "app/sheet/combat/combat_text.h"

#include <QCoreApplication>

namespace alea::app {
namespace {

class StrikeText {
    Q_DECLARE_TR_FUNCTIONS(alea::app::StrikeText)
};

using DieRole = combat::Exchange::Role;

QString memberName(const combat::Member& member) {
    return QString::fromStdString(member.combatant.fighter.name).simplified();
}

bool isDodge(const Strike& strike) {
    return strike.guard && strike.guard->kind == combat::Guard::Kind::Dodge;
}

QString damageHeadline(const Strike& strike, const combat::Harm& harm) {
    const QString amount = strike.defender ? StrikeText::tr("%n damage", "%n damage", harm.lost)
                                           : QString("%1 TP").arg(harm.points);
    const auto& attack = strike.exchange.attack();
    return !attack                ? amount
           : attack->isCritical() ? StrikeText::tr("Critical: %1").arg(amount)
                                  : StrikeText::tr("A hit: %1").arg(amount);
}

QString strikeHeadline(const Strike& strike) {
    const auto& attack = strike.exchange.attack();
    const auto& defence = strike.exchange.defence();
    if (const auto harm = strike.harm()) {
        return damageHeadline(strike, *harm);
    }
    if (defence && defence->passed()) {
        return defence->isCritical() ? StrikeText::tr("A critical defence")
               : isDodge(strike)     ? StrikeText::tr("Dodged")
                                     : StrikeText::tr("Parried");
    }
    if ((attack && attack->isBotch()) || (!attack && defence && defence->isBotch())) {
        return StrikeText::tr("A botch");
    }
    if (!attack) {
        return defence ? StrikeText::tr("The defence fails") : StrikeText::tr("One more die");
    }
    if (!attack->passed()) {
        return StrikeText::tr("A miss");
    }
    return attack->isCritical() ? StrikeText::tr("A critical attack")
                                : StrikeText::tr("The attack passes");
}

StrikeVerdict::Die shownDie(const Strike& strike, const combat::Exchange::Die& die) {
    const bool passes = combat::passes(die.face, die.target);
    const bool defends = die.role == DieRole::Defence || die.role == DieRole::DefenceConfirmation;
    const QString purpose = die.role == DieRole::Attack ? attackAbbreviation(strike.striking)
                            : die.role == DieRole::Defence
                                ? guardAbbreviation(strike.guard->kind)
                                //: Below the d20 that confirms a 1 or a 20. Keep it short.
                                : StrikeText::tr("confirm");
    // A 1 passes and a 20 fails whatever the value.
    const QString sign = passes != (die.face <= die.target) ? "" : passes ? "≤ " : "> ";
    return {die.face, passes, sign + countText(die.target) + '\n' + purpose,
            defends && strike.attacker};
}

/// "[4] + [2] − 1": the dice of that role, and the number that goes with them.
QString diceSum(const Strike& strike, DieRole role, int flat) {
    QStringList terms;
    for (const combat::Exchange::Die& die : strike.exchange.dice()) {
        if (die.role == role) {
            terms << QString("[%1]").arg(die.face);
        }
    }
    if (terms.isEmpty()) {
        return countText(flat);
    }
    return terms.join(" + ") +
           (flat == 0 ? QString() : (flat < 0 ? " − " : " + ") + countText(std::abs(flat)));
}

QString damageSum(const Strike& strike, const combat::Harm& harm) {
    const combat::Blow& blow = strike.exchange.blow();
    QString sum = diceSum(strike, DieRole::Damage, blow.damage.flat);
    if (strike.exchange.attack() && strike.exchange.attack()->isCritical()) {
        sum = '(' + sum + ") × 2";
    }
    if (blow.protection != 0) {
        sum += QString(" − %1 RS").arg(blow.protection);
    }
    return sum + " = " + countText(harm.lost);
}

QStringList strikeRemarks(const Strike& strike) {
    const combat::Ruleset& rules = combat::rulesetOf(strike.rules);
    const auto& attack = strike.exchange.attack();
    const auto& defence = strike.exchange.defence();
    QStringList remarks;
    if (attack && attack->passed() && !strike.defender && !strike.striking.freeAttack) {
        const combat::Blow imposed =
            combat::blowOf(strike.striking, {.rules = strike.rules, .defence = combat::kD20},
                           strike.striking.used);
        const int change = imposed.defence.value_or(0) - combat::kD20;
        remarks << (strike.exchange.dice().front().face == 1
                        ? StrikeText::tr("Their defence is halved.")
                        : StrikeText::tr("Unless they defend."));
        if (change != 0) {
            remarks << StrikeText::tr("It is %1 harder.").arg(-change);
        }
    }
    const bool botched = (attack && attack->isBotch()) || (defence && defence->isBotch());
    if (botched) {
        const QString name = memberName(*(defence ? strike.defender : strike.attacker));
        remarks << (rules.botchDamage
                        ? StrikeText::tr("The botch costs %1 life points.")
                              .arg(diceSum(strike, DieRole::Botch, rules.botchDamage->flat))
                        : StrikeText::tr("The botch ends the round for %1.").arg(name));
    }
    const bool inMelee = strike.attacker ? !strike.striking.ranged
                                         : strike.inputs.threat.reach == combat::Reach::Melee;
    if (defence && defence->isCritical() && rules.hasFreeAttacks && inMelee) {
        remarks << StrikeText::tr("%1 has a free attack.").arg(memberName(*strike.defender));
    }
    if (defence &&
        combat::afterDefending(strike.defender->combatant, *strike.guard, strike.exchange)
            .gaveUpAttack) {
        remarks << StrikeText::tr("It takes the place of the attack.");
    }
    if (!attack && defence && !defence->passed() && strike.exchange.botchCost() == 0) {
        remarks << StrikeText::tr("Ctrl+H takes the hit.");
    }
    if (const int points = strike.striking.used.forceful + strike.striking.used.feint;
        attack && !attack->passed() && rules.hasAnnouncements && points > 0) {
        remarks << StrikeText::tr("The next roll is %1 harder.").arg(points);
    }
    return remarks;
}

} // namespace

StrikeVerdict verdictOf(const Strike& strike) {
    StrikeVerdict verdict{strikeHeadline(strike)};
    for (const combat::Exchange::Die& die : strike.exchange.dice()) {
        if (die.role != DieRole::Damage && die.role != DieRole::Botch) {
            verdict.dice.push_back(shownDie(strike, die));
        }
    }
    if (strike.exchange.wanted()) {
        verdict.consequences =
            StrikeText::tr("Type the next die, or press Enter to have it rolled.");
        return verdict;
    }
    const auto harm = strike.harm();
    const auto& defence = strike.exchange.defence();
    verdict.isGood = strike.attacker ? harm.has_value()
                     : defence       ? defence->passed()
                                     : harm->lost == 0;
    verdict.sum = harm ? damageSum(strike, *harm) : QString();
    QStringList lines{strikeRemarks(strike).join(' ')};
    for (const auto& [id, each] : strike.harms()) {
        const combat::Member& who =
            *(strike.defender && strike.defender->id == id ? strike.defender : strike.attacker);
        const combat::Fighter before = combat::fighterNow(who.combatant);
        const combat::Fighter after = combat::afterHarm(before, each);
        const QString health = healthText(after);
        lines << QString(strike.applied ? "✓ %1: %2 → %3" : "%1: %2 → %3")
                         .arg(memberName(who), countText(before.life), countText(after.life)) +
                     (health == healthText(before) || health.isEmpty() ? "" : ", " + health);
    }
    lines.removeAll(QString());
    verdict.consequences = lines.join('\n');
    return verdict;
}

QString strikeTitle(const StrikeForm& form) {
    const combat::Member actor = form.actor();
    const std::string& weapon = actor.combatant.weaponName;
    if (form.isAtTable()) {
        return memberName(actor);
    }
    if (form.inputs().isOffensive()) {
        return weapon.empty() ? toText(Message(msg::kUnarmed))
                              : QString::fromStdString(weapon).simplified();
    }
    return form.inputs().kind == StrikeKind::Defence ? guardName(form.guard()->kind)
                                                     : StrikeText::tr("Take a hit");
}

QString strikePrompt(const StrikeForm& form, const Strike* strike) {
    if (strike != nullptr && strike->awaitsApplying()) {
        return StrikeText::tr("Enter applies it, Esc drops it");
    }
    if (strike == nullptr || !strike->exchange.wanted()) {
        const StrikeKind kind = form.inputs().kind;
        return kind == StrikeKind::TakeHit  ? StrikeText::tr("Damage before armour: 9, or 1d6+4")
               : kind == StrikeKind::Damage ? StrikeText::tr("Your damage dice, or Enter rolls")
                                            : StrikeText::tr("Your d20, or Enter rolls");
    }
    const combat::Exchange::Die& die = *strike->exchange.wanted();
    switch (die.role) {
    case DieRole::Attack:
        return StrikeText::tr("The new d20 for the attack");
    case DieRole::Defence:
        return StrikeText::tr("The d20 for the defence of %1").arg(memberName(*strike->defender));
    case DieRole::Botch:
        return StrikeText::tr("The d6 for the botch");
    case DieRole::Damage:
        return StrikeText::tr("The dice of %1").arg(damageText(strike->exchange.blow().damage));
    default:
        return StrikeText::tr("The d20 that confirms the %1")
            .arg(strike->exchange.dice().back().face);
    }
}

QString strikeVerb(const StrikeForm& form, const Strike* strike) {
    if (strike != nullptr && strike->awaitsApplying()) {
        return StrikeText::tr("Apply");
    }
    if (strike != nullptr && strike->exchange.wanted()) {
        return StrikeText::tr("Go on");
    }
    //: The buttons that roll in a fight.
    return QStringList{StrikeText::tr("Attack"), StrikeText::tr("Damage"), StrikeText::tr("Defend"),
                       StrikeText::tr("Take it")}
        .at(static_cast<int>(form.inputs().kind));
}

QString offerText(const Strike& strike, const StrikeRoller::Offer& offer) {
    const combat::Exchange::Die& die = strike.exchange.dice().at(offer.boon.die);
    if (die.role == DieRole::Damage) {
        return StrikeText::tr("Fate: re-roll the %1").arg(die.face);
    }
    if (offer.boon.kind == combat::Exchange::Boon::Kind::Improve) {
        return StrikeText::tr("Fate: improve by 2");
    }
    return StrikeText::tr("Fate: re-roll, %1")
        .arg(wholePercentText(combat::chanceToPass(die.target)));
}

} // namespace alea::app
