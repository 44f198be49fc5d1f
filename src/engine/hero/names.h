#pragma once

#include "engine/hero/talent.h"

#include <string>
#include <string_view>
#include <vector>

namespace alea::hero {

enum class Language { English, German, Portuguese };

/// "COU", "MU" or "COR".
[[nodiscard]] std::string_view abbreviation(dsa::Attribute attribute, Language language);
/// "Courage", "Mut" or "Coragem".
[[nodiscard]] std::string_view attributeName(dsa::Attribute attribute, Language language);

/// "COU/AGI/STR", with "?" for an open attribute.
[[nodiscard]] std::string checkAbbreviations(const Talent& talent, Language language);

/// The translated name of a talent of the rules. Spells, liturgies, and whatever the player added
/// or renamed keep their own name.
[[nodiscard]] std::string talentName(const Talent& talent, Language language);
/// The same for the id and name that a LogEntry holds.
[[nodiscard]] std::string talentName(std::string_view id, std::string_view name, Language language);

/// The text in lower case and without accents, to compare and to sort by.
[[nodiscard]] std::string folded(std::string_view text);

/// What the player typed into a search field. Each word must occur, in any case and with or without
/// accents ("korper" and "koerper" find "Körper"), in a talent's name in any one language.
class TalentSearch {
public:
    /// From worst to best.
    enum class Match { None, Inside, Start, Whole };

    explicit TalentSearch(std::string_view query = {});

    /// An empty query matches every talent.
    [[nodiscard]] Match match(const Talent& talent) const;

private:
    [[nodiscard]] Match matchName(std::string_view name) const;
    [[nodiscard]] Match matchFolded(std::string_view name) const;

    std::string query_;
    std::vector<std::string> words_;
};

} // namespace alea::hero
