#include "app/sheet/check/prepared_check.h"

#include "app/sheet/check/check_messages.h"
#include "engine/internal/dsa/edition.h"
#include "engine/internal/hero/casting.h"
#include "engine/internal/hero/conditions.h"

#include <algorithm>

namespace alea::app {
namespace {

Result<dsa::Check> validated(const dsa::Check& check) {
    const auto valid = dsa::validate(check);
    return valid ? Result<dsa::Check>(check) : std::unexpected(valid.error());
}

Result<hero::TalentCheck> checkOnTalent(const hero::Hero& hero, const std::string& id,
                                        const hero::Situation& situation) {
    const hero::Talent* const talent = hero::talentWithId(hero, id);
    return talent == nullptr ? refuse(refusal::kPickATalent)
                             : hero::talentCheck(hero, *talent, situation);
}

Result<dsa::Check> opponentCheck(dsa::Rules rules, const hero::Hero* opponent,
                                 const Opposition& opposition) {
    if (opponent == nullptr) {
        return validated({.rules = rules,
                          .attributes = opposition.typed.attributes,
                          .value = opposition.typed.value,
                          .modifier = opposition.modifier});
    }
    const auto result =
        checkOnTalent(*opponent, opposition.talentId, {.modifier = opposition.modifier});
    return result ? Result<dsa::Check>(result->check) : std::unexpected(result.error());
}

/// The check without its odds.
Result<PreparedCheck> prepareSubject(const hero::Hero& hero, const CheckInputs& inputs) {
    const hero::Situation& situation = inputs.situation;
    if (const auto* const attribute = std::get_if<dsa::Attribute>(&inputs.subject)) {
        return PreparedCheck{.check = hero::attributeCheck(hero, *attribute, situation.modifier),
                             .terms = {hero.rules, CheckTerms::On::Attribute},
                             .conditions = hero::attributeConditions(hero)};
    }
    if (const hero::Trait* const trait = badTraitOf(hero, inputs.subject)) {
        return PreparedCheck{.check = hero::badTraitCheck(hero, *trait, situation.modifier),
                             .terms = {hero.rules, CheckTerms::On::BadTrait}};
    }
    if (const auto* const id = std::get_if<std::string>(&inputs.subject)) {
        const auto result = checkOnTalent(hero, *id, situation);
        if (!result) {
            return std::unexpected(result.error());
        }
        const hero::Talent& talent = *hero::talentWithId(hero, *id);
        return PreparedCheck{.check = result->check,
                             .terms = termsOf(hero.rules, &talent),
                             .attributes = result->attributes,
                             .conditions = result->conditions,
                             .fromResistance = result->fromResistance,
                             .fromTalent = result->fromTalent,
                             .fromRapture = result->fromRapture,
                             .earnsExtraPoints = hero::earnsExtraPoints(
                                 hero.rules, talent, {dsa::CheckOutcome::Kind::Critical}),
                             .obstacle = result->barred,
                             .routine = hero::routineOf(talent, result->check)};
    }
    const auto check = validated({.rules = hero.rules,
                                  .attributes = inputs.freeValues.attributes,
                                  .value = inputs.freeValues.value,
                                  .modifier = situation.modifier,
                                  .shifts = situation.shifts,
                                  .specialised = situation.specialised,
                                  .traits = inputs.freeTraits});
    return check ? Result<PreparedCheck>(PreparedCheck{
                       .check = *check, .terms = {hero.rules}, .routine = dsa::routine(*check)})
                 : std::unexpected(check.error());
}

Result<void> addMode(PreparedCheck& prepared, const hero::Hero* opposingHero,
                     const CheckInputs& inputs, const hero::OpenCheck* open) {
    auto& check = std::get<dsa::Check>(prepared.check);
    if (inputs.mode == CheckMode::Single) {
        return {};
    }
    prepared.routine.reset();
    if (inputs.mode == CheckMode::Cumulative) {
        auto state = dsa::Cumulative::begin(check, inputs.tries, inputs.goal);
        if (!state) {
            return std::unexpected(state.error());
        }
        for (std::size_t made = 0; open != nullptr && made < open->tries.size(); ++made) {
            state = state->after(open->tries[made].outcome);
        }
        prepared.tracker = {*state, state->odds()};
        check = state->nextCheck();
    } else {
        const auto opponent = opponentCheck(check.rules, opposingHero, inputs.opposition);
        if (!opponent) {
            return std::unexpected(opponent.error());
        }
        const dsa::Passive passive = inputs.opposition.passive;
        const dsa::CheckOdds theirs = dsa::odds(*opponent);
        prepared.contest = {*opponent, passive, dsa::opposedOdds(dsa::odds(check), theirs, passive),
                            theirs};
    }
    return {};
}

} // namespace

Result<PreparedCheck> prepareCheck(const hero::Hero& hero, const hero::Hero* opponent,
                                   const CheckInputs& inputs, const hero::OpenCheck* open) {
    Result<PreparedCheck> prepared = prepareSubject(hero, inputs);
    if (!prepared) {
        return prepared;
    }
    if (std::holds_alternative<dsa::Check>(prepared->check)) {
        if (const auto added = addMode(*prepared, opponent, inputs, open); !added) {
            return std::unexpected(added.error());
        }
    }
    std::visit(
        [&](const auto& check) {
            prepared->odds = dsa::odds(check);
            if (const auto allowed = dsa::canBeTried(check); !allowed) {
                prepared->obstacle = prepared->obstacle.value_or(allowed.error());
            } else if (dsa::editionOf(check.rules).hasFatePoints) {
                prepared->withFate = dsa::successWithFate(check);
            }
        },
        prepared->check);
    return prepared;
}

MoreOdds moreOddsOf(const PreparedCheck& prepared) {
    constexpr int kReach = 10;
    MoreOdds more;
    if (dsa::editionOf(prepared.terms.rules).hasModifiers &&
        prepared.terms.on != CheckTerms::On::BadTrait) {
        const int modifier = modifierOf(prepared.check);
        const Range modifiers{std::clamp(modifier - 2, dsa::kModifierRange.min, -kReach),
                              std::clamp(modifier + 2, kReach, dsa::kModifierRange.max)};
        more.curve =
            std::visit([&](const auto& check) { return dsa::modifierCurve(check, modifiers); },
                       prepared.check);
    }
    if (const auto* const check = std::get_if<dsa::Check>(&prepared.check)) {
        using enum dsa::Attribute;
        constexpr std::array kAnyThree{Courage, Sagacity, Intuition};
        more.gains = dsa::oneMorePoint(*check, prepared.attributes.value_or(kAnyThree));
    }
    return more;
}

dsa::Rules rulesOf(const AnyCheck& check) {
    return std::visit([](const auto& each) { return each.rules; }, check);
}

int modifierOf(const AnyCheck& check) {
    return std::visit([](const auto& each) { return each.modifier; }, check);
}

} // namespace alea::app
