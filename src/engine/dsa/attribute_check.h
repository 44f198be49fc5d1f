#pragma once

#include "engine/dsa/attempt.h"
#include "engine/dsa/odds.h"

#include <optional>

namespace alea::dsa {

/// A check on one d20. The fields mean what they do in Check.
struct AttributeCheck {
    Rules rules = Rules::Basic;
    int attribute = 8;
    int modifier = 0;
    int penalty = 0;
    bool incapacitated = false;

    friend bool operator==(const AttributeCheck&, const AttributeCheck&) = default;
};

/// The highest face that passes, 1 and 20 aside.
[[nodiscard]] int target(const AttributeCheck& check);
[[nodiscard]] Result<void> canBeTried(const AttributeCheck& check);

/// Refuses a missing confirmation, and one that the face does not call for.
[[nodiscard]] Result<CheckOutcome> judge(const AttributeCheck& check, int face,
                                         std::optional<int> confirmation);

/// A face, and its confirmation if it calls for one.
[[nodiscard]] std::vector<int> rollFaces(Generator& generator, const AttributeCheck& check);

/// The re-roll that a fate point buys after this outcome; none where the rules allow none.
[[nodiscard]] std::vector<Reroll> fateRerolls(const AttributeCheck& check,
                                              const CheckOutcome& outcome);

[[nodiscard]] CheckOdds odds(const AttributeCheck& check);
/// With one re-roll after a failure that is no botch, in DSA 5.
[[nodiscard]] Probability successWithFate(const AttributeCheck& check);
[[nodiscard]] std::vector<ModifierChance> modifierCurve(const AttributeCheck& check,
                                                        Range modifiers);

} // namespace alea::dsa
