#pragma once

#include "engine/hero/talent.h"

#include <optional>
#include <span>
#include <string_view>
#include <vector>

// Liturgies and rituals of 4.1, which are rolled on Liturgiekenntnis and Ritualkenntnis.
namespace alea::hero::detail {

/// Their ids are this and Helden-Software's name of the ability.
inline constexpr std::string_view kRitePrefix = "rite:";
inline constexpr std::string_view kLiturgyPrefix = "Liturgie: ";

/// The lore talents of one hero, and what can be rolled on them.
class Lores {
public:
    explicit Lores(std::span<const Talent> talents);

    /// Nothing if the ability is no liturgy or ritual, or the hero lacks the lore for it.
    [[nodiscard]] std::optional<Talent> rite(std::string_view ability) const;
    /// All that the tables know.
    [[nodiscard]] std::vector<Talent> knownRites() const;

private:
    std::optional<Talent> liturgyLore_;
    /// For each row of the table of ritual kinds; empty for a hero without Ritualkenntnis.
    std::vector<Talent> ritualLores_;
};

/// Gives each liturgy and ritual the value of the talent that it is rolled on.
void followLore(std::vector<Talent>& talents);

} // namespace alea::hero::detail
