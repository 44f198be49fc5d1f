#pragma once

#include "engine/hero/import.h"
#include "engine/hero/names.h"

#include <cstddef>
#include <optional>
#include <span>
#include <vector>

namespace alea::hero {

/// Which of the heroes the import is a later state of, if any.
[[nodiscard]] std::optional<std::size_t> findSameHero(std::span<const Hero* const> heroes,
                                                      const ImportedHero& imported);

/// The existing hero with the file's attributes, talents and values, and with everything that the
/// player added in Alea.
[[nodiscard]] Hero mergeImport(const Hero& existing, const ImportedHero& imported);

/// A line for each difference that an import can make; none if the two are equal.
[[nodiscard]] std::vector<Message> describeChanges(const Hero& before, const Hero& after,
                                                   Language language);

} // namespace alea::hero
