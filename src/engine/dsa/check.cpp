#include "engine/dsa/check.h"

#include "engine/dsa/detail/messages.h"
#include "engine/dsa/detail/referee.h"
#include "engine/internal/dsa/edition.h"

#include <algorithm>

namespace alea::dsa {
namespace {

Result<void> validateNumbers(const Check& check) {
    struct Input {
        const Template& name;
        int value;
        Range range;
    };
    for (const Input& input :
         std::initializer_list<Input>{{msg::kAnAttribute, check.attributes[0], kAttributeRange},
                                      {msg::kAnAttribute, check.attributes[1], kAttributeRange},
                                      {msg::kAnAttribute, check.attributes[2], kAttributeRange},
                                      {msg::kTheTalentValue, check.value, valueRange(check.rules)},
                                      {msg::kTheModifier, check.modifier, kModifierRange},
                                      {msg::kAShift, check.shifts[0], kModifierRange},
                                      {msg::kAShift, check.shifts[1], kModifierRange},
                                      {msg::kAShift, check.shifts[2], kModifierRange},
                                      {msg::kThePenalty, check.penalty, kPenaltyRange}}) {
        if (const auto number = checkRange(Message(input.name), input.value, input.range);
            !number) {
            return std::unexpected(number.error());
        }
    }
    return {};
}

Result<void> validateEdition(const Check& check) {
    const Edition& edition = editionOf(check.rules);
    const Traits& traits = check.traits;
    struct Rule {
        bool broken;
        const Template& refusal;
    };
    for (const Rule& rule : std::initializer_list<Rule>{
             {!edition.hasModifiers && (check.modifier != 0 || check.penalty != 0),
              msg::kBasicLacksModifier},
             {!edition.hasSpecialisations && check.specialised, msg::kBasicLacksSpecialisation},
             {!edition.hasCriticals && traits.clumsy, msg::kBasicLacksClumsy},
             {!edition.hasShifts && check.shifts != std::array{0, 0, 0}, msg::kShiftsNeedDsa5},
             {!edition.hasAptitude && traits.aptitude, msg::kAptitudeNeedsDsa5},
             {!edition.hasAptitude && traits.incompetent, msg::kIncompetenceNeedsDsa5},
             {!edition.hasFixedMatrix && traits.fixedMatrix, msg::kFixedMatrixNeedsDsa41},
             {traits.aptitude && traits.incompetent, msg::kBothTraits}}) {
        if (rule.broken) {
            return refuse(rule.refusal);
        }
    }
    return {};
}

} // namespace

Result<void> validate(const Check& check) {
    const auto numbers = validateNumbers(check);
    return numbers ? validateEdition(check) : numbers;
}

Effective effective(const Check& check) {
    const int value = check.value + (check.specialised ? kSpecialisationBonus : 0);
    const int easing = easingSign(check.rules) * check.modifier - check.penalty;
    Effective result{.targets = check.attributes, .pool = value, .value = value};
    if (check.rules == Rules::Dsa41) {
        result.pool = std::max(0, value + easing);
        for (int& target : result.targets) {
            target += std::min(0, value + easing);
        }
    } else if (check.rules == Rules::Dsa5) {
        for (std::size_t die = 0; die < 3; ++die) {
            result.targets[die] += easing + check.shifts[die];
        }
    }
    return result;
}

Result<void> canBeTried(const Check& check) {
    if (check.incapacitated) {
        return refuse(msg::kIncapacitated);
    }
    const int lowest = std::ranges::min(effective(check).targets);
    if (editionOf(check.rules).needsPositiveTargets && lowest < 1) {
        return refuse(msg::kCannotBeTried, {lowest});
    }
    return {};
}

Range resultRange(const Check& check) {
    const detail::Referee referee(check);
    return {referee.resultOf(0), referee.resultOf(referee.effective().value)};
}

} // namespace alea::dsa
