#pragma once

#include "engine/dice/formulas.h"
#include "engine/random/generator.h"

namespace alea::dice {

struct Example {
    std::string text;
    Chances chances;
    Dialect dialect = Dialect::Standard;
};

/// A random small formula with odds found by going through every roll. It shares no code with the
/// engine, and does not read the text.
Example anyTerm(Generator& generator, int depth);
Example anyGroup(Generator& generator, int depth);
Example anyFormula(Generator& generator, int depth);
/// A term in which a re-roll or an explosion has a cap.
Example anyCappedTerm(Generator& generator, int depth);
/// Rolled sides, a re-rolled total, or Roll20's count on a group of one.
Example anyPastedForm(Generator& generator, int depth);
/// Three lets over a sum, in whose terms their names may or may not meet.
Example anyLets(Generator& generator, int depth);

} // namespace alea::dice
