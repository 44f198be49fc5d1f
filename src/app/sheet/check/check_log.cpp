#include "app/sheet/check/check_log.h"

#include "app/sheet/profile_text.h"

#include <algorithm>

namespace alea::app {

hero::LogEntry checkEntry(const AnyCheck& check, std::vector<int> faces,
                          const dsa::CheckOutcome& outcome, hero::Moment now) {
    hero::LogEntry entry;
    entry.time = now.seconds;
    entry.details.milliseconds = now.milliseconds;
    entry.rules = rulesOf(check);
    entry.modifier = modifierOf(check);
    if (const auto* const onTalent = std::get_if<dsa::Check>(&check)) {
        const dsa::Effective values = dsa::effective(*onTalent);
        entry.targets.assign(values.targets.begin(), values.targets.end());
        entry.value = values.pool;
        entry.result = outcome.passed() ? std::optional(outcome.result) : std::nullopt;
    } else {
        entry.targets = {dsa::target(std::get<dsa::AttributeCheck>(check))};
    }
    entry.faces = std::move(faces);
    entry.passed = outcome.passed();
    entry.critical = outcome.isCritical();
    entry.botch = outcome.isBotch();
    return entry;
}

hero::LogEntry entryFor(const CheckForm& form, const CheckRoll& roll, hero::Moment now) {
    using Kind = hero::LogEntry::Kind;
    const CheckInputs& inputs = form.inputs();
    std::vector<int> faces(roll.dice().size());
    std::ranges::transform(roll.dice(), faces.begin(), &CheckRoll::Die::face);
    hero::LogEntry entry = checkEntry(roll.check(), std::move(faces), roll.outcome(), now);
    entry.details.extraPoints = roll.extraPoints();
    entry.won = roll.standing() == dsa::Standing::Win;
    entry.lost = roll.standing() == dsa::Standing::Lose;
    entry.spentFatePoint = roll.usedFatePoint() && !form.isFree();
    if (const hero::Talent* const talent = form.talent()) {
        entry.talentId = talent->id;
        entry.talentName = talent->name;
    }
    if (const auto* const attribute = std::get_if<dsa::Attribute>(&inputs.subject)) {
        entry.kind = Kind::Attribute;
        entry.attribute = *attribute;
    } else if (const hero::Trait* const trait = badTraitOf(form.hero(), inputs.subject)) {
        entry.talentName = traitName(*trait, entry.rules).toStdString();
        entry.details.onBadTrait = true;
    } else if (inputs.mode == CheckMode::Single) {
        entry.kind = roll.dice().empty() ? Kind::Routine : Kind::Single;
    } else {
        entry.kind = inputs.mode == CheckMode::Opposed ? Kind::Opposed : Kind::Cumulative;
    }
    if (entry.kind == Kind::Cumulative) {
        entry.tracked = {inputs.tries, inputs.goal};
    }
    return entry;
}

} // namespace alea::app
