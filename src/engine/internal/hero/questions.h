#pragma once

#include "engine/hero/import.h"

#include <vector>

namespace alea::hero {

/// The questions of an import that `existing`, as it was before the merge, has not answered.
[[nodiscard]] std::vector<Question> openQuestions(const Hero& existing,
                                                  const ImportedHero& imported);

} // namespace alea::hero
