#include "engine/dsa/detail/referee.h"

namespace alea::dsa::detail {

Referee::Referee(const Check& check)
    : rules_(check.rules), effective_(dsa::effective(check)),
      fixedMatrix_(check.traits.fixedMatrix),
      botchFace_(check.traits.clumsy && !fixedMatrix_ ? kSides - 1 : kSides) {}

Verdict Referee::verdict(const Faces& faces) const {
    return {.outcome = outcome(faces),
            .faces = faces,
            .targets = effective_.targets,
            .costs = {cost(0, faces[0]), cost(1, faces[1]), cost(2, faces[2])},
            .rest = effective_.pool - cost(faces),
            .triple = hasCriticals() && (ones(faces) == 3 || botchDice(faces) == 3)};
}

std::size_t Referee::bestDie(const Faces& faces) const {
    const auto margin = [&](std::size_t die) { return faces[die] - effective_.targets[die]; };
    return std::ranges::min({0UZ, 1UZ, 2UZ}, {}, margin);
}

} // namespace alea::dsa::detail
