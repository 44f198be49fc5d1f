#include "app/sheet/pages/traits.h"

#include "app/sheet/profile_text.h"
#include "engine/internal/dsa/edition.h"
#include "engine/internal/hero/catalogue.h"

#include <algorithm>
#include <set>

namespace alea::app {
namespace {

std::optional<hero::Trait> knownTraitNamed(dsa::Rules rules, const TypedTrait& typed) {
    std::vector<hero::TraitKind> kinds = traitKindsOf(rules, typed.kind);
    std::ranges::stable_partition(kinds, [&](hero::TraitKind kind) { return kind == typed.kind; });
    for (const hero::TraitKind kind : kinds) {
        for (const hero::Trait& known : hero::knownTraits(rules, kind)) {
            if (isWording(typed.name, known.name)) {
                return known;
            }
        }
    }
    return std::nullopt;
}

} // namespace

std::vector<hero::TraitKind> traitKindsOf(dsa::Rules rules, hero::TraitKind also) {
    using enum hero::TraitKind;
    std::set<hero::TraitKind> kinds{Advantage, Disadvantage, Ability, also};
    if (dsa::editionOf(rules).hasBadTraits) {
        kinds.insert(BadTrait);
    }
    // Where combat is among the talents, so are languages.
    if (!dsa::editionOf(rules).hasCombatTalents) {
        kinds.insert({Technique, Cantrip, Blessing, Language, Script});
    }
    return {kinds.begin(), kinds.end()};
}

hero::Trait typedTrait(dsa::Rules rules, const hero::Trait& before, const TypedTrait& typed) {
    hero::Trait trait = before;
    trait.kind = typed.kind;
    // A translated name that was left alone stays the name of the rules.
    if (typed.name != wordingText(before.name)) {
        trait =
            knownTraitNamed(rules, typed)
                .value_or(hero::Trait{
                    .id = {}, .kind = typed.kind, .name = {typed.name.simplified().toStdString()}});
        trait.subject = before.subject;
        trait.custom = true;
    }
    if (typed.subject != wordingText(before.subject)) {
        trait.subject = {typed.subject.simplified().toStdString()};
        trait.option.clear();
    }
    trait.level = typed.level;
    return trait;
}

} // namespace alea::app
