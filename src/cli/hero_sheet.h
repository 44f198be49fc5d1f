#pragma once

#include "engine/hero/import.h"

#include <nlohmann/json_fwd.hpp>

#include <string>
#include <vector>

// What `hero` reports besides attributes and talents. Names are German, like those of talents.
namespace alea::cli {

void addSheetKeys(const hero::ImportedHero& imported, nlohmann::ordered_json& json);

[[nodiscard]] std::vector<std::string> sheetLines(const hero::ImportedHero& imported);

} // namespace alea::cli
