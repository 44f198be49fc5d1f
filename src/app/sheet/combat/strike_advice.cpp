#include "app/sheet/combat/strike_advice.h"

#include "app/sheet/combat/combat_text.h"
#include "engine/internal/combat/attack_odds.h"
#include "engine/internal/dsa/edition.h"

#include <QCoreApplication>
#include <QLocale>

#include <ranges>

namespace alea::app {
namespace {

class StrikeAdvice {
    Q_DECLARE_TR_FUNCTIONS(alea::app::StrikeAdvice)
};

using StrikeOptions = std::vector<StrikeOption>;

QString attackSummary(const combat::Pairing& pairing) {
    const combat::Blow blow =
        combat::blowOf(pairing.attacker, pairing.target, pairing.attacker.used);
    const auto number = [](std::optional<int> value) { return value ? countText(*value) : "–"; };
    return StrikeAdvice::tr("%1 against defence %2, RS %3")
        .arg((pairing.attacker.ranged ? "FK " : "AT ") + number(blow.attack), number(blow.defence),
             countText(blow.protection));
}

AdviceTable manoeuvreTable(const StrikeForm& form) {
    const combat::Member actor = form.actor();
    const combat::Pairing pairing = form.pairing();
    AdviceTable table{
        {StrikeAdvice::tr("Manoeuvre"), StrikeAdvice::tr("Hits"), StrikeAdvice::tr("Mean damage")}};
    if (const auto blow = combat::attackToRoll(actor.combatant, pairing); !blow) {
        table.obstacle = blow.error();
    }
    if (actor.combatant.unarmed) {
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
              QLocale().toString(QLocale().toDouble(decimalText(mean)), 'f', 2)},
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
        if (blow && blow->defence > highest && actor.guards.size() > 1) {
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

/// One option for each text. `set` takes the inputs and its place.
StrikeOptions oneOf(StrikeForm& form, const QStringList& texts, std::size_t chosen,
                    std::size_t usual, void (*set)(StrikeInputs&, std::size_t)) {
    StrikeOptions group;
    for (const QString& text : texts) {
        const std::size_t place = group.size();
        group.push_back({text, place == chosen, place == usual, [&form, set, place] {
                             form.edit([&](StrikeInputs& inputs) { set(inputs, place); });
                             return Result<void>();
                         }});
    }
    return group;
}

StrikeOption switchOf(StrikeForm& form, const QString& text, bool& (*flag)(StrikeInputs&)) {
    StrikeInputs now = form.inputs();
    return {text, flag(now), false, [&form, flag] {
                form.edit([flag](StrikeInputs& inputs) { flag(inputs) = !flag(inputs); });
                return Result<void>();
            }};
}

std::vector<StrikeOptions> shotOptions(StrikeForm& form, const combat::Combatant& actor) {
    const combat::Ruleset& rules = combat::rulesetOf(actor.fighter.rules);
    const combat::Circumstances& shot = form.inputs().circumstances;
    QStringList bands{StrikeAdvice::tr("Near"), StrikeAdvice::tr("Medium range"),
                      StrikeAdvice::tr("Far")};
    QStringList sizes{StrikeAdvice::tr("Tiny target"), StrikeAdvice::tr("Small target"),
                      StrikeAdvice::tr("Man-sized target"), StrikeAdvice::tr("Large target"),
                      StrikeAdvice::tr("Huge target")};
    if (std::ssize(rules.rangeAttack) > bands.size()) {
        bands.prepend(StrikeAdvice::tr("Very near"));
        bands.append(StrikeAdvice::tr("Very far"));
        sizes.insert(1, StrikeAdvice::tr("Very small target"));
    }
    for (qsizetype band = 0; band < std::min<qsizetype>(bands.size(), std::ssize(actor.ranges));
         ++band) {
        //: A band of range, and the paces that it reaches to.
        bands[band] =
            StrikeAdvice::tr("%1, to %2")
                .arg(bands[band], countText(actor.ranges[static_cast<std::size_t>(band)]));
    }
    std::vector groups{
        oneOf(form, bands, shot.range.value_or(rules.usualRange), rules.rangeAttack.size(),
              [](StrikeInputs& inputs, std::size_t place) { inputs.circumstances.range = place; }),
        oneOf(form, sizes, shot.size.value_or(rules.usualSize), rules.usualSize,
              [](StrikeInputs& inputs, std::size_t place) { inputs.circumstances.size = place; })};
    if (rules.hasAiming) {
        groups.push_back(oneOf(
            form,
            {StrikeAdvice::tr("It walks"), StrikeAdvice::tr("It stands still"),
             StrikeAdvice::tr("It runs")},
            static_cast<std::size_t>(shot.motion), 0, [](StrikeInputs& inputs, std::size_t place) {
                inputs.circumstances.motion = static_cast<combat::Circumstances::Motion>(place);
            }));
        groups.push_back(oneOf(
            form,
            {StrikeAdvice::tr("No aiming"), StrikeAdvice::tr("Aimed for 1 action"),
             StrikeAdvice::tr("Aimed for 2 actions")},
            static_cast<std::size_t>(shot.aim), 0, [](StrikeInputs& inputs, std::size_t place) {
                inputs.circumstances.aim = static_cast<int>(place);
            }));
    }
    return groups;
}

/// What a fate point buys for the rest of the round.
StrikeOptions fateOptions(StrikeForm& form, const combat::Member& actor) {
    StrikeOptions group;
    for (const auto& [text, flag] :
         {std::pair(StrikeAdvice::tr("Fate point: +4 on defences this round"),
                    &combat::RoundState::braced),
          std::pair(StrikeAdvice::tr("Fate point: ignore conditions this round"),
                    &combat::RoundState::ignoresConditions)}) {
        combat::RoundState round = actor.combatant.round;
        const bool isBought = std::exchange(round.*flag, true);
        group.push_back({text, isBought, true, [&form, id = actor.id, round, isBought] {
                             return isBought ? Result<void>()
                                             : form.fight().spendFatePoint(id, round);
                         }});
    }
    return group;
}

} // namespace

AdviceTable adviceTable(const StrikeForm& form) {
    return form.inputs().isOffensive() ? manoeuvreTable(form) : guardTable(form);
}

QString strikeTitle(const StrikeForm& form) {
    const combat::Combatant actor = form.actor().combatant;
    if (form.isAtTable()) {
        return QString::fromStdString(actor.fighter.name).simplified();
    }
    if (form.inputs().isOffensive()) {
        return actor.weaponName.empty() ? toText(Message(msg::kUnarmed))
                                        : QString::fromStdString(actor.weaponName).simplified();
    }
    return form.inputs().kind == StrikeKind::Defence ? guardName(form.guard()->kind)
                                                     : StrikeAdvice::tr("Take a hit");
}

std::vector<StrikeOptions> strikeOptions(StrikeForm& form) {
    const combat::Member actor = form.actor();
    const dsa::Rules edition = actor.combatant.fighter.rules;
    const combat::Ruleset& rules = combat::rulesetOf(edition);
    const StrikeInputs& now = form.inputs();
    std::vector<StrikeOptions> groups;
    if (now.isOffensive() && actor.combatant.fighter.ranged) {
        groups = shotOptions(form, actor.combatant);
    } else if (now.isOffensive() && rules.hasFreeAttacks) {
        groups = {
            {switchOf(form, StrikeAdvice::tr("Free attack"), [](StrikeInputs& inputs) -> bool& {
                return inputs.circumstances.freeAttack;
            })}};
    } else if (now.kind == StrikeKind::Defence) {
        groups = {oneOf(form,
                        {StrikeAdvice::tr("In melee"), StrikeAdvice::tr("Against a throw"),
                         StrikeAdvice::tr("Against a shot")},
                        static_cast<std::size_t>(now.threat.reach), 3,
                        [](StrikeInputs& inputs, std::size_t place) {
                            inputs.threat.reach = static_cast<combat::Reach>(place);
                        }),
                  {switchOf(form, StrikeAdvice::tr("Halved by the attacker's 1"),
                            [](StrikeInputs& inputs) -> bool& { return inputs.threat.halves; })}};
    } else if (now.kind == StrikeKind::TakeHit && rules.hasWounds) {
        groups = {{switchOf(form, StrikeAdvice::tr("From a critical hit"),
                            [](StrikeInputs& inputs) -> bool& { return inputs.critical; }),
                   switchOf(form, StrikeAdvice::tr("From an arrow, bolt or javelin"),
                            [](StrikeInputs& inputs) -> bool& { return inputs.piercing; })}};
    }
    if (dsa::editionOf(edition).hasFatePoints && !actor.isFoe && now.kind != StrikeKind::TakeHit) {
        groups.push_back(fateOptions(form, actor));
    }
    return groups;
}

} // namespace alea::app
