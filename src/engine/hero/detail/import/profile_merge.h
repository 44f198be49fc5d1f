#pragma once

#include "engine/hero/import.h"

#include <string>
#include <vector>

// The Profile's share of Hero::importedFacts, such as "sheet/age=9f3c". A fact holds a fingerprint
// of what the file said, which is enough to tell whether it says the same again.
namespace alea::hero::detail {

[[nodiscard]] std::vector<std::string> profileFacts(const ImportedHero& imported);

/// False for a hero who was made in Alea, or imported before Alea read whole sheets.
[[nodiscard]] bool hasProfileFacts(const Hero& hero);

/// The hero's profile, with whatever the file says otherwise than it did last time.
[[nodiscard]] Profile mergedProfile(const Hero& existing, const ImportedHero& imported);

/// What tells the entries of a list apart from one import to the next; a key for each.
[[nodiscard]] std::vector<std::string> keysOf(const std::vector<Trait>& traits);
[[nodiscard]] std::vector<std::string> keysOf(const std::vector<Item>& gear);

} // namespace alea::hero::detail
