#pragma once

#include "engine/hero/hero.h"
#include "engine/text/message.h"

#include <QStringList>

// Who a hero is, as pairs of a label and a text.
namespace alea::app {

enum class Fact {
    Species,
    Culture,
    Profession,
    AdventurePoints,
    FreeAdventurePoints,
    Status,
    Sex,
    Age,
    Size,
    Weight,
    Hair,
    Eyes,
};
inline constexpr std::size_t kFactCount = 12;

[[nodiscard]] QString factLabel(Fact fact);
/// Empty where nothing is known.
[[nodiscard]] QString factText(const hero::Profile& profile, Fact fact);
/// What the rules offer for it.
[[nodiscard]] QStringList factChoices(dsa::Rules rules, Fact fact);

/// The hero's profile with the fact as typed. A species that the rules know brings its base values.
[[nodiscard]] Result<hero::Profile> withFact(const hero::Hero& hero, Fact fact,
                                             const QString& text);

} // namespace alea::app
