#pragma once

#include "engine/dsa/contest.h"
#include "engine/hero/hero_check.h"

#include <QString>

#include <string>
#include <variant>

class QSettings;

namespace alea::app {

/// A check on typed values, which belongs to no hero.
struct FreeCheck {
    friend bool operator==(const FreeCheck&, const FreeCheck&) = default;
};

/// A bad trait of 4.1, by its place among the hero's traits.
struct BadTrait {
    std::size_t place = 0;
    /// Tell it from a neighbour that has moved into its place.
    std::string name;
    std::string subject;

    friend bool operator==(const BadTrait&, const BadTrait&) = default;
};

/// What is checked. A string is a talent's id.
using Subject = std::variant<FreeCheck, std::string, dsa::Attribute, BadTrait>;

/// Empty unless the subject is a talent.
[[nodiscard]] std::string talentIdOf(const Subject& subject);

/// Null unless the subject is a bad trait that the hero has and the rules roll.
[[nodiscard]] const hero::Trait* badTraitOf(const hero::Hero& hero, const Subject& subject);
/// Attributes and bad traits take one d20, and talents three.
[[nodiscard]] bool takesOneDie(const Subject& subject);

enum class CheckMode { Single, Cumulative, Opposed };

struct TypedValues {
    std::array<int, 3> attributes{12, 12, 12};
    int value = 7;

    friend bool operator==(const TypedValues&, const TypedValues&) = default;
};

/// The other side of an opposed check.
struct Opposition {
    /// The hero's id in the library; empty for typed values.
    QString heroId;
    std::string talentId;
    TypedValues typed;
    int modifier = 0;
    dsa::Passive passive = dsa::Passive::Nobody;

    friend bool operator==(const Opposition&, const Opposition&) = default;
};

/// All that the player sets in the check form.
struct CheckInputs {
    Subject subject;
    hero::Situation situation{};
    TypedValues freeValues{};
    dsa::Traits freeTraits{};

    CheckMode mode = CheckMode::Single;
    int tries = 7;
    /// In TaP*, for a long check of 4.1.
    int goal = 20;
    Opposition opposition{};

    friend bool operator==(const CheckInputs&, const CheckInputs&) = default;
};

/// Typed values, tries and goal come back at the next start. The rest belongs to one check.
void rememberInputs(QSettings& settings, const CheckInputs& inputs);
[[nodiscard]] CheckInputs restoredInputs(const QSettings& settings);

} // namespace alea::app
