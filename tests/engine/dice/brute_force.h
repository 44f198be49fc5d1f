#pragma once

#include "engine/dice/formulas.h"
#include "engine/random/generator.h"

namespace alea::dice {

struct Example {
    std::string text;
    Chances chances;
};

/// A random small formula with odds found by going through every roll. It shares no code with the
/// engine, and does not read the text.
Example anyTerm(Generator& generator, int depth);
Example anyGroup(Generator& generator, int depth);
Example anyFormula(Generator& generator, int depth);

} // namespace alea::dice
