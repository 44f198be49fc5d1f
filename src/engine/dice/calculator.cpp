#include "engine/dice/calculator.h"

#include "engine/dice/detail/messages.h"
#include "engine/dice/formula.h"
#include "engine/probability/repetition.h"

#include <algorithm>

namespace alea::dice {

std::string formulaText(PlainSum sum, char letter) {
    std::string text = std::to_string(sum.dice) + letter;
    // "d66" would be read as two digits.
    text += sum.sides == 66 ? "{1..66}" : std::to_string(sum.sides);
    if (sum.bonus != 0) {
        text += (sum.bonus > 0 ? "+" : "") + std::to_string(sum.bonus);
    }
    return text;
}

Target clampTarget(const Distribution& distribution, Outcome wanted) {
    const Outcome value = std::clamp(wanted, distribution.min(), distribution.max());
    if (value == wanted) {
        return {value, std::nullopt};
    }
    return {value, Message(value > wanted ? msg::dice::kTargetRaised : msg::dice::kTargetLowered,
                           {wanted, value})};
}

Result<SumOdds> sumOdds(PlainSum sum, Outcome target, int rolls) {
    for (const Result<int>& checked :
         {checkRange(Message(msg::dice::kNumberOfDice), sum.dice, kDiceRange),
          checkRange(Message(msg::dice::kNumberOfSides), sum.sides, kSidesRange),
          checkRange(Message(msg::dice::kBonus), sum.bonus, kBonusRange),
          checkRange(Message(msg::dice::kNumberOfRolls), rolls, kRollsRange)}) {
        if (!checked) {
            return std::unexpected(checked.error());
        }
    }
    const Distribution distribution =
        Formula::parse(formulaText(sum)).value().evaluate().value().distribution;
    const Target possible = clampTarget(distribution, target);
    const Probability single = distribution.chance(Comparison::Exactly, possible.value);
    return SumOdds{distribution, possible, single, atLeastOnce(single, rolls)};
}

} // namespace alea::dice
