#pragma once

#include "engine/hero/hero.h"

#include <QString>

// Traits as a player types them.
namespace alea::app {

/// The kinds that the rules have, and `also`.
[[nodiscard]] std::vector<hero::TraitKind> traitKindsOf(dsa::Rules rules, hero::TraitKind also);

struct TypedTrait {
    hero::TraitKind kind;
    QString name;
    QString subject;
    int level = 0;
};

/// `before` with what was typed. A new name that the rules know, in any language and under any
/// kind, becomes their trait, and so has its effect.
[[nodiscard]] hero::Trait typedTrait(dsa::Rules rules, const hero::Trait& before,
                                     const TypedTrait& typed);

} // namespace alea::app
