#include "app/sheet/check/check_inputs.h"

#include "app/common/settings.h"
#include "engine/dsa/cumulative.h"
#include "engine/internal/dsa/edition.h"

namespace alea::app {
namespace {

/// Calls visit(key, number, range) for each number that is remembered.
template <typename Inputs, typename Visit>
void forEachRemembered(Inputs& inputs, const Visit& visit) {
    const auto visitTyped = [&](const QString& prefix, auto& typed) {
        for (int die = 1; auto& attribute : typed.attributes) {
            visit(prefix + "Attribute" + QString::number(die++), attribute, dsa::kAttributeRange);
        }
        visit(prefix + "Value", typed.value, dsa::valueRange(dsa::Rules::Dsa41));
    };
    visitTyped("check/free", inputs.freeValues);
    visitTyped("check/opponent", inputs.opposition.typed);
    visit("check/tries", inputs.tries, dsa::kTriesRange);
    visit("check/goal", inputs.goal, dsa::kGoalRange);
}

} // namespace

std::string talentIdOf(const Subject& subject) {
    const auto* const id = std::get_if<std::string>(&subject);
    return id == nullptr ? std::string() : *id;
}

const hero::Trait* badTraitOf(const hero::Hero& hero, const Subject& subject) {
    const auto* const bad = std::get_if<BadTrait>(&subject);
    const std::vector<hero::Trait>& traits = hero.profile.traits;
    const bool isRolled = bad != nullptr && dsa::editionOf(hero.rules).hasBadTraits &&
                          bad->place < traits.size() &&
                          traits[bad->place].kind == hero::TraitKind::BadTrait &&
                          traits[bad->place].name.text == bad->name &&
                          traits[bad->place].subject.text == bad->subject;
    return isRolled ? &traits[bad->place] : nullptr;
}

bool takesOneDie(const Subject& subject) {
    return std::holds_alternative<dsa::Attribute>(subject) ||
           std::holds_alternative<BadTrait>(subject);
}

void rememberInputs(QSettings& settings, const CheckInputs& inputs) {
    forEachRemembered(inputs, [&](const QString& key, int number, Range) {
        storeIfChanged(settings, key, number);
    });
}

CheckInputs restoredInputs(const QSettings& settings) {
    CheckInputs inputs;
    forEachRemembered(inputs, [&](const QString& key, int& number, Range range) {
        number = storedNumber(settings, key, range, number);
    });
    return inputs;
}

} // namespace alea::app
