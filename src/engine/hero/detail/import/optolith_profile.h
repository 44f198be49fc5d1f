#pragma once

#include "engine/hero/detail/import/loose_values.h"
#include "engine/hero/import.h"

namespace alea::hero::detail {

/// All of the Profile. Adds the question about armour whose numbers the file lacks.
void readOptolithProfile(const LooseField& root, ImportedHero& imported);

[[nodiscard]] std::vector<Trait> readOptolithTraits(const LooseField& root,
                                                    std::vector<Message>& warnings);

/// The id itself, with a warning, if no table has it.
[[nodiscard]] Wording nameOrId(const std::string& id, std::vector<Message>& warnings,
                               bool female = false);

/// Both languages of `more` are added to those of `wording`, between the two marks.
void appendWording(Wording& wording, std::string_view before, const Wording& more,
                   std::string_view after = {});

} // namespace alea::hero::detail
