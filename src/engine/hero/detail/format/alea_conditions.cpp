#include "engine/hero/detail/format/alea_fields.h"
#include "engine/hero/detail/pools.h"

namespace alea::hero::detail {
namespace {

constexpr auto kConditionNumbers = std::to_array<NumberKey<Conditions>>({
    {"confusion", &Conditions::confusion, kConditionRange},
    {"fear", &Conditions::fear, kConditionRange},
    {"paralysis", &Conditions::paralysis, kConditionRange},
    {"rapture", &Conditions::rapture, kConditionRange},
    {"stupor", &Conditions::stupor, kConditionRange},
    {"karma_spent", &Conditions::karmaSpent, kKarmaSpentRange},
});

constexpr auto kConditionFlags =
    std::to_array<Key<Conditions, bool>>({{"endures_pain", &Conditions::enduresPain}});

} // namespace

Conditions readConditions(const Field& object, dsa::Rules rules) {
    Conditions conditions;
    conditions.encumbrance = integerAt(object, "encumbrance", encumbranceRange(rules)).value_or(0);
    conditions.pain = integerAt(object, "pain", kConditionRange);
    readNumbers(object, conditions, kConditionNumbers);
    readFlags(object, conditions, kConditionFlags);
    return conditions;
}

JsonObject writeConditions(const Conditions& conditions) {
    JsonObject object;
    putUnlessUsual(object, "encumbrance", conditions.encumbrance);
    putOptional(object, "pain", conditions.pain);
    putMembers(object, conditions, kConditionNumbers);
    putMembers(object, conditions, kConditionFlags);
    return object;
}

} // namespace alea::hero::detail
