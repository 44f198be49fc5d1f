#include "app/sheet/combat/strike_options.h"

#include "app/common/text.h"
#include "engine/internal/dsa/edition.h"

#include <QCoreApplication>

namespace alea::app {
namespace {

class OptionText {
    Q_DECLARE_TR_FUNCTIONS(alea::app::OptionText)
};

using StrikeOptions = std::vector<StrikeOption>;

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
    QStringList bands{OptionText::tr("Near"), OptionText::tr("Medium range"),
                      OptionText::tr("Far")};
    QStringList sizes{OptionText::tr("Tiny target"), OptionText::tr("Small target"),
                      OptionText::tr("Man-sized target"), OptionText::tr("Large target"),
                      OptionText::tr("Huge target")};
    if (std::ssize(rules.rangeAttack) > bands.size()) {
        bands.prepend(OptionText::tr("Very near"));
        bands.append(OptionText::tr("Very far"));
        sizes.insert(1, OptionText::tr("Very small target"));
    }
    for (qsizetype band = 0; band < std::min<qsizetype>(bands.size(), std::ssize(actor.ranges));
         ++band) {
        //: A band of range, and the paces that it reaches to.
        bands[band] =
            OptionText::tr("%1, to %2 paces")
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
            {OptionText::tr("It walks"), OptionText::tr("It stands still"),
             OptionText::tr("It runs")},
            static_cast<std::size_t>(shot.motion), 0, [](StrikeInputs& inputs, std::size_t place) {
                inputs.circumstances.motion = static_cast<combat::Circumstances::Motion>(place);
            }));
        groups.push_back(oneOf(form,
                               {OptionText::tr("No aiming"), OptionText::tr("Aimed for 1 action"),
                                OptionText::tr("Aimed for 2 actions")},
                               static_cast<std::size_t>(shot.aim), 0,
                               [](StrikeInputs& inputs, std::size_t place) {
                                   inputs.circumstances.aim = static_cast<int>(place);
                               }));
    }
    return groups;
}

/// What a fate point buys for the rest of the round.
StrikeOptions fateOptions(StrikeForm& form, const combat::Member& actor) {
    StrikeOptions group;
    for (const auto& [text, flag] :
         {std::pair(OptionText::tr("Fate point: +4 on defences this round"),
                    &combat::RoundState::braced),
          std::pair(OptionText::tr("Fate point: ignore conditions this round"),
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

std::vector<StrikeOptions> strikeOptions(StrikeForm& form) {
    const combat::Member actor = form.actor();
    const dsa::Rules edition = actor.combatant.fighter.rules;
    const combat::Ruleset& rules = combat::rulesetOf(edition);
    const StrikeInputs& now = form.inputs();
    std::vector<StrikeOptions> groups;
    if (now.isOffensive() && actor.combatant.fighter.ranged) {
        groups = shotOptions(form, actor.combatant);
    } else if (now.isOffensive() && rules.hasFreeAttacks) {
        groups = {{switchOf(form, OptionText::tr("Free attack"), [](StrikeInputs& inputs) -> bool& {
            return inputs.circumstances.freeAttack;
        })}};
    } else if (now.kind == StrikeKind::Defence) {
        groups = {oneOf(form,
                        {OptionText::tr("In melee"), OptionText::tr("Against a throw"),
                         OptionText::tr("Against a shot")},
                        static_cast<std::size_t>(now.threat.reach), 3,
                        [](StrikeInputs& inputs, std::size_t place) {
                            inputs.threat.reach = static_cast<combat::Reach>(place);
                        }),
                  {switchOf(form, OptionText::tr("Halved by the attacker's 1"),
                            [](StrikeInputs& inputs) -> bool& { return inputs.threat.halves; })}};
    } else if (now.kind == StrikeKind::TakeHit && rules.hasWounds) {
        groups = {{switchOf(form, OptionText::tr("From a critical hit"),
                            [](StrikeInputs& inputs) -> bool& { return inputs.critical; }),
                   switchOf(form, OptionText::tr("From an arrow, bolt or javelin"),
                            [](StrikeInputs& inputs) -> bool& { return inputs.piercing; })}};
    }
    if (dsa::editionOf(edition).hasFatePoints && !actor.isFoe && now.kind != StrikeKind::TakeHit) {
        groups.push_back(fateOptions(form, actor));
    }
    return groups;
}

} // namespace alea::app
