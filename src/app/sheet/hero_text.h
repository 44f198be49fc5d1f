#pragma once

#include "app/sheet/check/check_text.h"

#include <QStringList>

#include <array>

// A hero's talents and state in words, in the language of the moment.
namespace alea::app {

inline constexpr std::array<dsa::Attribute, dsa::kAttributeCount> kAttributes{
    dsa::Attribute::Courage,      dsa::Attribute::Sagacity,  dsa::Attribute::Intuition,
    dsa::Attribute::Charisma,     dsa::Attribute::Dexterity, dsa::Attribute::Agility,
    dsa::Attribute::Constitution, dsa::Attribute::Strength};

/// Searches an attribute's names and abbreviations in every language, as for a talent.
[[nodiscard]] hero::TalentSearch::Match matchAttribute(const hero::TalentSearch& search,
                                                       dsa::Attribute attribute);
[[nodiscard]] hero::TalentSearch::Match matchText(const hero::TalentSearch& search,
                                                  const QString& text);

/// "Trees; Ice".
[[nodiscard]] QString specialisationsText(const hero::Talent& talent,
                                          const QString& separator = "; ");
/// The talent's name, and a line for each thing about it that a table has no column for.
[[nodiscard]] QString talentDetails(const hero::Talent& talent, dsa::Rules rules);

/// All that weighs on the hero's checks: "Pain II", "BE 3", "AGI −2".
[[nodiscard]] QStringList burdenTexts(const hero::Hero& hero);

} // namespace alea::app
