#include "app/sheet/combat/strike_advice.h"

#include "app/sheet/combat/combat_text.h"
#include "engine/internal/combat/attack_odds.h"

#include <QCoreApplication>

#include <ranges>

namespace alea::app {
namespace {

class StrikeAdvice {
    Q_DECLARE_TR_FUNCTIONS(alea::app::StrikeAdvice)
};

QString attackSummary(const combat::Pairing& pairing) {
    const combat::Blow blow =
        combat::blowOf(pairing.attacker, pairing.target, pairing.attacker.used);
    const QString attack =
        attackAbbreviation(pairing.attacker) + ' ' + (blow.attack ? countText(*blow.attack) : "–");
    const QString protection = countText(blow.protection);
    return blow.defence ? StrikeAdvice::tr("%1 against defence %2, RS %3")
                              .arg(attack, countText(*blow.defence), protection)
                        : StrikeAdvice::tr("%1, no defence, RS %2").arg(attack, protection);
}

AdviceTable manoeuvreTable(const StrikeForm& form) {
    const combat::Member actor = form.actor();
    const combat::Pairing pairing = form.pairing();
    AdviceTable table{
        {StrikeAdvice::tr("Manoeuvre"), StrikeAdvice::tr("Hits"), StrikeAdvice::tr("Mean damage")}};
    if (const auto blow = combat::attackToRoll(actor.combatant, pairing); !blow) {
        table.obstacle = blow.error();
    }
    if (actor.combatant.cannotAttack) {
        return table;
    }
    table.summary = attackSummary(pairing);
    combat::Advice advice = combat::adviceFor(pairing.attacker, pairing.target);
    const combat::Manoeuvre best = advice.options[advice.best].manoeuvre;
    // Of many announcements, the good ones are in sight.
    std::ranges::stable_sort(advice.options | std::views::drop(1), std::greater(),
                             [&](const combat::Advice::Option& option) {
                                 return combat::rulesetOf(pairing.attacker.rules).hasAnnouncements
                                            ? option.lostInAll
                                            : mpz_class(option.manoeuvre.feint == 0 ? 1 : 0);
                             });
    for (const combat::Advice::Option& option : advice.options) {
        const auto place = static_cast<int>(table.rows.size());
        table.chosen = option.manoeuvre == pairing.attacker.used ? place : table.chosen;
        table.best = option.manoeuvre == best && advice.options.size() > 1 ? place : table.best;
        const mpq_class mean = advice.meanOf(option);
        table.rows.push_back(
            {{manoeuvreText(pairing.attacker, option.manoeuvre), wholePercentText(option.hit),
              twoDecimalsText(mean)},
             StrikeAdvice::tr("It hits in %1 (%2), and takes %3 life points on average.")
                 .arg(percentText(option.hit), fractionText(option.hit), decimalText(mean, 4)),
             [manoeuvre = option.manoeuvre](StrikeInputs& inputs) {
                 inputs.circumstances.manoeuvre = manoeuvre;
             }});
    }
    return table;
}

AdviceTable guardTable(const StrikeForm& form) {
    const combat::Combatant actor = form.actor().combatant;
    const std::optional<combat::Guard> chosen = form.guard();
    const bool defends = form.inputs().kind == StrikeKind::Defence;
    AdviceTable table{
        {StrikeAdvice::tr("Defence"), StrikeAdvice::tr("Value"), StrikeAdvice::tr("Passes")}};
    table.summary = defends
                        ? StrikeAdvice::tr("Defence %1 of this round").arg(actor.round.defences + 1)
                        : "RS " + countText(actor.fighter.protection);
    std::optional<int> highest;
    for (const combat::Guard& guard : actor.guards) {
        const auto place = static_cast<int>(table.rows.size());
        const auto blow = form.defenceWith(guard);
        AdviceTable::Row& row = table.rows.emplace_back();
        row.cells = {guardName(guard.kind), blow ? countText(*blow->defence) : "–",
                     blow ? wholePercentText(combat::chanceToPass(*blow->defence)) : "–"};
        row.tip = blow ? QString() : toText(blow.error());
        row.choose = [kind = guard.kind](StrikeInputs& inputs) {
            inputs.kind = StrikeKind::Defence;
            inputs.guard = kind;
        };
        if (defends && blow && blow->defence > highest && actor.guards.size() > 1) {
            highest = blow->defence;
            table.best = place;
        }
        if (defends && guard.kind == chosen->kind) {
            table.chosen = place;
            table.obstacle = blow ? std::nullopt : std::optional(blow.error());
        }
    }
    return table;
}

} // namespace

AdviceTable adviceTable(const StrikeForm& form) {
    return form.inputs().isOffensive() ? manoeuvreTable(form) : guardTable(form);
}

} // namespace alea::app
