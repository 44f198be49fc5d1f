#pragma once

#include "engine/hero/import.h"

#include <nlohmann/json_fwd.hpp>

#include <string>
#include <vector>

// What `hero` reports besides attributes and talents. Names are German, like those of talents.
namespace alea::cli {

void addSheetKeys(const hero::ImportedHero& imported, nlohmann::ordered_json& json);

[[nodiscard]] std::vector<std::string> sheetLines(const hero::ImportedHero& imported);

/// Why a value of a weapon is missing.
[[nodiscard]] std::vector<Message> weaponQuestions(const hero::Hero& hero);
/// The talents of 4.1 whose weapons have AT and PA from shares that fall short.
[[nodiscard]] std::vector<Message> splitNotes(const hero::Hero& hero);

} // namespace alea::cli
