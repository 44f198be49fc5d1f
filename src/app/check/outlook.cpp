#include "app/check/outlook.h"

#include "app/check/check_messages.h"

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

Result<dsa::Check> opponentCheck(dsa::Rules rules, const Opposition& opposition) {
    if (opposition.hero == nullptr) {
        return validated({.rules = rules,
                          .attributes = opposition.typed.attributes,
                          .value = opposition.typed.value,
                          .modifier = opposition.modifier});
    }
    const auto result =
        checkOnTalent(*opposition.hero, opposition.talentId, {.modifier = opposition.modifier});
    return result ? Result<dsa::Check>(result->check) : std::unexpected(result.error());
}

/// The outlook without its odds.
Result<Outlook> subjectOutlook(const hero::Hero& hero, const CheckInputs& inputs) {
    const hero::Situation& situation = inputs.situation;
    if (const auto* const attribute = std::get_if<dsa::Attribute>(&inputs.subject)) {
        return Outlook{.check = hero::attributeCheck(hero, *attribute, situation.modifier),
                       .conditions = hero::countingConditions(hero, false)};
    }
    if (const auto* const id = std::get_if<std::string>(&inputs.subject)) {
        const auto result = checkOnTalent(hero, *id, situation);
        if (!result) {
            return std::unexpected(result.error());
        }
        return Outlook{.check = result->check,
                       .attributes = result->attributes,
                       .conditions = result->conditions};
    }
    const auto check = validated({.rules = hero.rules,
                                  .attributes = inputs.freeValues.attributes,
                                  .value = inputs.freeValues.value,
                                  .modifier = situation.modifier,
                                  .shifts = situation.shifts,
                                  .specialised = situation.specialised,
                                  .traits = inputs.freeTraits});
    return check ? Result<Outlook>(Outlook{.check = *check}) : std::unexpected(check.error());
}

Result<void> addMode(Outlook& outlook, const CheckInputs& inputs,
                     std::span<const dsa::Outcome> tries) {
    auto& check = std::get<dsa::Check>(outlook.check);
    if (inputs.mode == CheckMode::Single) {
        outlook.routine = dsa::routine(check);
    } else if (inputs.mode == CheckMode::Cumulative) {
        auto state = dsa::Cumulative::begin(check, inputs.tries, inputs.goal);
        if (!state) {
            return std::unexpected(state.error());
        }
        for (const dsa::Outcome& outcome : tries) {
            state = state->after(outcome);
        }
        outlook.tracker = {*state, state->odds()};
        check = state->nextCheck();
    } else {
        const auto opponent = opponentCheck(check.rules, inputs.opposition);
        if (!opponent) {
            return std::unexpected(opponent.error());
        }
        const dsa::Passive passive = inputs.opposition.passive;
        outlook.contest = {*opponent, passive,
                           dsa::opposedOdds(dsa::odds(check), dsa::odds(*opponent), passive)};
    }
    return {};
}

} // namespace

Result<Outlook> outlookOf(const hero::Hero& hero, const CheckInputs& inputs,
                          std::span<const dsa::Outcome> tries) {
    Result<Outlook> outlook = subjectOutlook(hero, inputs);
    if (!outlook) {
        return outlook;
    }
    if (std::holds_alternative<dsa::Check>(outlook->check)) {
        if (const auto added = addMode(*outlook, inputs, tries); !added) {
            return std::unexpected(added.error());
        }
    }
    std::visit(
        [&](const auto& check) {
            outlook->odds = dsa::odds(check);
            if (const auto allowed = dsa::canBeTried(check); !allowed) {
                outlook->obstacle = allowed.error();
            } else if (check.rules == dsa::Rules::Dsa5) {
                outlook->withFate = dsa::successWithFate(check);
            }
        },
        outlook->check);
    return outlook;
}

MoreOdds moreOddsOf(const Outlook& outlook) {
    constexpr int kReach = 10;
    MoreOdds more;
    if (rulesOf(outlook.check) != dsa::Rules::Basic) {
        const int modifier = modifierOf(outlook.check);
        const Range modifiers{std::clamp(modifier - 2, dsa::kModifierRange.min, -kReach),
                              std::clamp(modifier + 2, kReach, dsa::kModifierRange.max)};
        more.curve = std::visit(
            [&](const auto& check) { return dsa::modifierCurve(check, modifiers); }, outlook.check);
    }
    if (const auto* const check = std::get_if<dsa::Check>(&outlook.check)) {
        using enum dsa::Attribute;
        constexpr std::array kAnyThree{Courage, Sagacity, Intuition};
        more.gains = dsa::oneMorePoint(*check, outlook.attributes.value_or(kAnyThree));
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
