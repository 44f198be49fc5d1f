#include "engine/hero/hero_check.h"

#include "engine/dsa/detail/messages.h"
#include "engine/dsa/odds.h"
#include "engine/internal/dsa/edition.h"
#include "engine/internal/hero/catalogue.h"
#include "engine/internal/hero/conditions.h"

#include <algorithm>

namespace alea::hero {
namespace {

int conditionPenalty(const std::vector<ConditionLevel>& conditions) {
    constexpr int kMostInAll = 5;
    int levels = 0;
    for (const ConditionLevel& each : conditions) {
        levels += each.level;
    }
    return std::min(levels, kMostInAll);
}

int effectiveEncumbrance(const Hero& hero, const EncumbranceRule& rule) {
    const int encumbrance = hero.conditions.encumbrance;
    return encumbrance == 0 ? 0 : std::max(0, rule.factor * encumbrance + rule.offset);
}

bool weighsOn(Condition condition, const Talent& talent, const Situation& situation) {
    switch (condition) {
    case Condition::Encumbrance:
        return talent.kind == TalentKind::Talent;
    case Condition::Paralysis:
        return !situation.motionless;
    case Condition::Rapture:
        return talent.kind != TalentKind::Liturgy && !situation.pleasing;
    default:
        return true;
    }
}

bool isTooConfusedFor(const Hero& hero, const Talent& talent) {
    constexpr int kBarringLevel = 3;
    return hero.conditions.confusion >= kBarringLevel &&
           (talent.kind != TalentKind::Talent || groupOf(talent) == TalentGroup::Knowledge);
}

void applyConditions(TalentCheck& result, const Hero& hero, const Talent& talent,
                     const Situation& situation) {
    std::erase_if(result.conditions, [&](const ConditionLevel& each) {
        return !weighsOn(each.condition, talent, situation);
    });
    if (situation.pleasing && talent.kind != TalentKind::Liturgy) {
        result.fromRapture = std::max(0, hero.conditions.rapture - 1);
    }
    dsa::Check& check = result.check;
    check.penalty = conditionPenalty(result.conditions);
    check.incapacitated = incapacitates(activeConditions(hero),
                                        hero.conditions.enduresPain || talent.id == kSelfControlId);
    if (!check.incapacitated && isTooConfusedFor(hero, talent)) {
        check.incapacitated = true;
        result.barred = Message(msg::kTooConfused);
    }
}

Result<void> addUpModifiers(TalentCheck& result, const Talent& talent, const Situation& situation) {
    const int resistance = talent.details.resistedBy == Resistance::None ? 0 : situation.resistance;
    for (const auto& [name, number] :
         {std::pair{&msg::kTheModifier, situation.modifier}, {&msg::kTheResistance, resistance}}) {
        if (const auto valid = checkRange(Message(*name), number, dsa::kModifierRange); !valid) {
            return std::unexpected(valid.error());
        }
    }
    result.fromResistance = -dsa::easingSign(result.check.rules) * resistance;
    result.fromTalent = talent.details.modifier;
    const auto sum = checkRange(Message(msg::kTheWholeModifier),
                                std::int64_t{result.fromTalent} + situation.modifier +
                                    result.fromResistance + result.fromRapture,
                                dsa::kModifierRange);
    if (!sum) {
        return std::unexpected(sum.error());
    }
    result.check.modifier = *sum;
    return {};
}

Result<void> applyEdition(TalentCheck& result, const Hero& hero, const Talent& talent,
                          const Situation& situation) {
    using enum EncumbranceRule::Applies;
    const bool encumbered =
        talent.encumbrance.applies == Always ||
        (talent.encumbrance.applies == Optional && situation.optionalEncumbrance);
    dsa::Check& check = result.check;
    check.specialised = situation.specialised;
    check.traits = traitsOf(hero, talent);
    if (dsa::editionOf(hero.rules).hasConditions) {
        check.shifts = situation.shifts;
        result.conditions = countingConditions(hero, encumbered);
        applyConditions(result, hero, talent, situation);
    } else if (encumbered) {
        check.penalty = effectiveEncumbrance(hero, talent.encumbrance);
    }
    return addUpModifiers(result, talent, situation);
}

} // namespace

const Talent* talentWithId(const Hero& hero, std::string_view id) {
    const auto talent = std::ranges::find(hero.talents, id, &Talent::id);
    return talent == hero.talents.end() ? nullptr : &*talent;
}

Result<TalentCheck> talentCheck(const Hero& hero, const Talent& talent,
                                const Situation& situation) {
    if (!situation.talentId.empty() && situation.talentId != talent.id) {
        return talentCheck(hero, talent, {.modifier = situation.modifier});
    }
    if (talent.combat) {
        return refuse(msg::kCombatTalentHasNoCheck);
    }

    TalentCheck result;
    result.check.rules = hero.rules;
    result.check.value = talent.value;
    for (std::size_t die = 0; die < 3; ++die) {
        const auto attribute =
            talent.attributes[die] ? talent.attributes[die] : situation.picked[die];
        if (!attribute) {
            return refuse(msg::kPickOpenAttributes);
        }
        result.attributes[die] = *attribute;
        result.check.attributes[die] = currentAttribute(hero, *attribute);
    }
    if (dsa::editionOf(hero.rules).hasModifiers) {
        if (const auto applied = applyEdition(result, hero, talent, situation); !applied) {
            return std::unexpected(applied.error());
        }
    }
    if (const auto valid = dsa::validate(result.check); !valid) {
        return std::unexpected(valid.error());
    }
    return result;
}

std::optional<Probability> quickChance(const Hero& hero, const Talent& talent,
                                       const Situation& situation) {
    const auto result = talentCheck(hero, talent, situation);
    return result ? std::optional(dsa::odds(result->check).success()) : std::nullopt;
}

dsa::AttributeCheck attributeCheck(const Hero& hero, dsa::Attribute attribute, int modifier) {
    return {.rules = hero.rules,
            .attribute = currentAttribute(hero, attribute),
            .modifier = dsa::editionOf(hero.rules).hasModifiers ? modifier : 0,
            .penalty = conditionPenalty(attributeConditions(hero)),
            .incapacitated = isIncapacitated(hero)};
}

dsa::Traits traitsOf(const Hero& hero, const Talent& talent) {
    // A liturgy or ritual of 4.1 is a check on its lore, which is a talent.
    const bool onTalent = talent.kind == TalentKind::Talent || !talent.details.rolledOn.empty();
    const bool spell = talent.kind == TalentKind::Spell && !onTalent;
    const bool clumsy = spell ? hero.wildMagic : onTalent && hero.clumsy;
    const dsa::Edition& edition = dsa::editionOf(hero.rules);
    return {.clumsy = edition.hasCriticals && clumsy,
            .fixedMatrix = edition.hasFixedMatrix && spell && hero.fixedMatrix,
            .aptitude = edition.hasAptitude && talent.aptitude,
            .incompetent = edition.hasAptitude && talent.incompetent};
}

dsa::CheckOutcome outcomeOf(const LogEntry& entry) {
    using enum dsa::CheckOutcome::Kind;
    if (!entry.passed) {
        return {entry.botch ? Botch : Failure};
    }
    return {entry.critical ? Critical : Pass, std::max(0, entry.result.value_or(0))};
}

std::vector<ConditionLevel> countingConditions(const Hero& hero, bool encumbered) {
    std::vector<ConditionLevel> conditions = activeConditions(hero);
    std::erase_if(conditions, [&](const ConditionLevel& each) {
        return each.condition == Condition::Encumbrance && !encumbered;
    });
    return conditions;
}

} // namespace alea::hero
