#pragma once

#include "engine/hero/hero_state.h"

#include <QStringList>

#include <gmpxx.h>

// A hero's pools, derived values, traits and gear in words, in the language of the moment.
namespace alea::app {

[[nodiscard]] QString wordingText(const hero::Wording& wording);
/// Whether the text is that name in German or English, in any case and with or without accents.
[[nodiscard]] bool isWording(const QString& text, const hero::Wording& wording);
/// "Basic rules" or "DSA 5".
[[nodiscard]] QString rulesText(dsa::Rules rules);
/// "Half-elf · Ranger · DSA 5".
[[nodiscard]] QString originText(const hero::Hero& hero);

/// "Life".
[[nodiscard]] QString poolText(hero::Pool pool);
/// "LeP".
[[nodiscard]] QString poolAbbreviation(hero::Pool pool);
/// "4 AsP".
[[nodiscard]] QString pointsText(hero::Pool pool, int points);
/// The pools that the hero has a use for, in the order of the sheet. Fate points come last.
[[nodiscard]] std::vector<hero::Pool> poolsOf(const hero::Hero& hero);
/// Whether the hero works wonders and no magic.
[[nodiscard]] bool isBlessed(const hero::Hero& hero);
/// The sum behind a pool's maximum and, for life in DSA 5, where pain sets in.
[[nodiscard]] QString poolTip(const hero::Hero& hero, hero::Pool pool);
/// "Pain at 22, 15, 7 and 5"; empty where life brings none.
[[nodiscard]] QString painText(const hero::Hero& hero);

/// "SK".
[[nodiscard]] QString derivedAbbreviation(hero::Derived which);
/// "Spirit".
[[nodiscard]] QString derivedName(hero::Derived which, dsa::Rules rules);
/// The value's name and its sum, a term a line.
[[nodiscard]] QString derivedTip(const hero::Hero& hero, hero::Derived which);
/// Those of the hero's derived values that are neither a pool nor a condition.
[[nodiscard]] std::vector<hero::Derived> glanceValuesOf(const hero::Hero& hero);
/// "SK 2", as it counts now.
[[nodiscard]] QString glanceText(const hero::Hero& hero, hero::Derived which);

[[nodiscard]] QString groupTitle(hero::TalentGroup group);
/// "Advantages".
[[nodiscard]] QString traitsTitle(hero::TraitKind kind);
/// With its subject and level.
[[nodiscard]] QString traitText(const hero::Trait& trait, dsa::Rules rules);
/// With its subject alone.
[[nodiscard]] QString traitName(hero::Trait trait, dsa::Rules rules);
/// "8 AsP · SK"; empty for a talent.
[[nodiscard]] QString castingText(const hero::Talent& talent);
/// "SK", "ZK" or "MR"; empty for none.
[[nodiscard]] QString resistanceText(hero::Resistance resistance);

/// "Ducats", for a place in the hero::Purse.
[[nodiscard]] QString coinName(std::size_t coin);
/// "2.5 Stein", from thousandths.
[[nodiscard]] QString weightText(const mpz_class& weight, int decimals = 3);
/// "RS 3 · BE 1".
[[nodiscard]] QString armourText(const hero::Armour& armour);
/// "Gear · 12.5 Stein".
[[nodiscard]] QString gearTitle(const hero::Hero& hero);

} // namespace alea::app
