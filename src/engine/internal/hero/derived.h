#pragma once

#include "engine/hero/hero_state.h"

#include <optional>
#include <span>
#include <string_view>
#include <vector>

namespace alea::hero {

/// A derived value, and the sum behind it.
struct Derivation {
    struct Term {
        /// "Humans", "2 × CON 13", "Increased Life Points III", "bought", "your change".
        Message label;
        int amount = 0;
    };

    /// With the player's override. Nothing while only the player can tell.
    std::optional<int> value;
    /// Without the override. Nothing if the species, the tradition or the like is not known.
    std::optional<int> byTheRules;
    /// They add up to `value`.
    std::vector<Term> terms;
};

enum class Language;

/// In the order of the edition's sheet; none under the Basic rules.
[[nodiscard]] std::span<const Derived> derivedValuesOf(dsa::Rules rules);
/// "LeP", "SK", "AW" or "dodge": the key in the command line's JSON.
[[nodiscard]] std::string_view derivedKey(Derived which, dsa::Rules rules);
[[nodiscard]] Range derivedRange(Derived which, dsa::Rules rules);

/// As on a printed sheet: with armour, and without pain, conditions and temporary changes. The
/// language is for the names of attributes, species and traits in the terms.
[[nodiscard]] Derivation derive(const Hero& hero, Derived which, Language language);
/// As the command line lists it: in DSA 5 before encumbrance and the armour's further penalty,
/// and in 4.1 with an INI before weapon and shield.
[[nodiscard]] std::optional<int> listedValue(const Hero& hero, Derived which);
/// What counts at this moment: in DSA 5, conditions lower dodge, and pain lowers GS.
[[nodiscard]] std::optional<int> currentValue(const Hero& hero, Derived which);

/// Sets the value, or with nothing goes back to the rules. An override keeps its distance from the
/// rules' value, so it follows a rising attribute too.
[[nodiscard]] Hero withOverride(Hero hero, Derived which, std::optional<int> value);

/// Brings all that follows from an edit into step: the maxima of pools and the encumbrance move as
/// their sums did, a pool appears with its tradition, a liturgy or ritual of 4.1 takes the value
/// that it is rolled on, and a trait such as Tollpatsch or Begabung sets or clears its flag.
[[nodiscard]] Hero followEdit(const Hero& before, Hero after);

/// For a hero who is new, or new to an edition: a human unless said otherwise, with the pools that
/// can be derived and are not entered yet.
[[nodiscard]] Hero readyToPlay(Hero hero);

} // namespace alea::hero
