#include "app/sheet/combat/combat_text.h"

#include "app/common/text.h"
#include "app/sheet/check/check_text.h"

#include <QCoreApplication>

namespace alea::app {
namespace {

class CombatText {
    Q_DECLARE_TR_FUNCTIONS(alea::app::CombatText)
};

} // namespace

QString armName(const combat::Arm& arm) {
    return arm.place.item ? QString::fromStdString(arm.name).simplified()
                          : toText(Message(msg::kUnarmed));
}

QString damageText(const combat::Damage& damage) {
    if (damage.dice == 0) {
        return countText(damage.flat);
    }
    //: Dice, as in 2d6.
    return CombatText::tr("%1d%2").arg(damage.dice).arg(damage.sides) +
           (damage.flat == 0 ? QString() : signedText(damage.flat));
}

QString manoeuvreText(const combat::Fighter& fighter, combat::Manoeuvre manoeuvre) {
    const bool inPoints = combat::rulesetOf(fighter.rules).hasAnnouncements;
    QStringList parts;
    for (const auto& [name, amount] : {std::pair(fighter.forcefulName, manoeuvre.forceful),
                                       std::pair(msg::kFeint, manoeuvre.feint)}) {
        if (amount != 0) {
            parts << toText(Message(name)) + ' ' +
                         (inPoints ? countText(amount) : QString(amount, 'I'));
        }
    }
    return parts.isEmpty() ? CombatText::tr("No manoeuvre") : parts.join(", ");
}

QString guardName(combat::Guard::Kind kind) {
    return QStringList{CombatText::tr("Parry"), CombatText::tr("Shield parry"),
                       CombatText::tr("Dodge")}
        .at(static_cast<int>(kind));
}

QString attackAbbreviation(const combat::Fighter& fighter) {
    return fighter.ranged ? "FK" : "AT";
}

QString guardAbbreviation(combat::Guard::Kind kind) {
    return kind == combat::Guard::Kind::Dodge ? "AW" : "PA";
}

QStringList reachNames() {
    return {CombatText::tr("Melee"), CombatText::tr("Throw"), CombatText::tr("Shot")};
}

QString woundsText(int wounds) {
    return CombatText::tr("%n wounds", "%n wound", wounds);
}

QString healthText(const combat::Fighter& fighter) {
    if (combat::isDown(fighter)) {
        return fighter.maxLife == 0 ? QString() : CombatText::tr("Down");
    }
    if (const int pain = combat::painOf(fighter); pain > 0) {
        return conditionText({hero::Condition::Pain, pain});
    }
    return combat::rulesetOf(fighter.rules).hasWounds && fighter.wounds > 0
               ? woundsText(fighter.wounds)
               : QString();
}

QStringList roundTexts(const combat::Combatant& combatant) {
    if (combat::isDown(combat::fighterNow(combatant))) {
        return {};
    }
    const combat::RoundState& round = combatant.round;
    QStringList texts;
    const auto add = [&texts](bool applies, const QString& text) {
        texts << (applies ? text : QString());
    };
    add(round.botched, CombatText::tr("Botched"));
    add(round.gaveUpAttack, CombatText::tr("No attack"));
    add(round.defences > 0, CombatText::tr("%n defences", "%n defence", round.defences));
    add(round.handicap > 0, CombatText::tr("Next roll %1 harder").arg(round.handicap));
    add(round.braced, CombatText::tr("Defence +4"));
    add(round.ignoresConditions, CombatText::tr("Ignores conditions"));
    texts.removeAll(QString());
    return texts;
}

QStringList numberTexts(const combat::Combatant& combatant) {
    const combat::Fighter fighter = combat::fighterNow(combatant);
    const combat::Penalties penalties = combat::penaltiesOf(fighter);
    QStringList parts{
        attackAbbreviation(fighter) + ' ' +
        (combatant.cannotAttack ? "?" : countText(fighter.attack - penalties.attack))};
    for (const combat::Guard& guard : combatant.guards) {
        const int value = guard.atRange.value_or(guard.inMelee.value_or(0)) - penalties.defence;
        parts << (guard.kind == combat::Guard::Kind::Shield ? CombatText::tr("Shield")
                                                            : guardAbbreviation(guard.kind)) +
                     ' ' + countText(value);
    }
    if (!combatant.cannotAttack) {
        parts << damageText(fighter.damage) + (fighter.damage.dice == 0 ? " TP" : "");
    }
    return parts << "RS " + countText(fighter.protection);
}

QString protectionText(const hero::Hero& hero) {
    QStringList worn;
    for (const hero::Item& item : hero.profile.gear) {
        if (item.isWornArmour()) {
            worn << QString::fromStdString(item.name).simplified();
        }
    }
    const QString what = worn.isEmpty() ? CombatText::tr("No armour")
                         : worn.size() == 1
                             ? worn.front()
                             : CombatText::tr("%n pieces of armour", "%n piece of armour",
                                              static_cast<int>(worn.size()));
    return QString("%1: RS %2, BE %3")
        .arg(what, countText(combat::combatantOf(hero).fighter.protection),
             countText(hero.conditions.encumbrance));
}

Probability asChance(double chance) {
    return mpq_class(std::clamp(chance, 0.0, 1.0));
}

} // namespace alea::app
