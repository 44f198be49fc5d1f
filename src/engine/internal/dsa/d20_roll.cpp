#include "engine/internal/dsa/d20_roll.h"

namespace alea::dsa {

Result<D20Roll> D20Roll::typed(const AttributeCheck& check, std::string_view faces) {
    const auto shown = parseFaces(faces, {1, 2});
    return shown ? judged(check, *shown) : std::unexpected(shown.error());
}

Result<D20Roll> D20Roll::rolled(const AttributeCheck& check, Generator& generator) {
    return judged(check, rollFaces(generator, check));
}

Result<D20Roll> D20Roll::begin(const AttributeCheck& check, std::string_view faces,
                               Generator& generator) {
    return trimmed(faces).empty() ? rolled(check, generator) : typed(check, faces);
}

std::vector<Reroll> D20Roll::rerolls() const {
    return replaced_ ? std::vector<Reroll>() : fateRerolls(check_, outcome_);
}

Result<D20Roll> D20Roll::reroll(std::string_view faces, Generator& generator) const {
    Result<D20Roll> again = begin(check_, faces, generator);
    if (again) {
        again->replaced_ = faces_.front();
    }
    return again;
}

Result<D20Roll> D20Roll::judged(const AttributeCheck& check, std::vector<int> faces) {
    const auto outcome =
        judge(check, faces[0], faces.size() > 1 ? std::optional(faces[1]) : std::nullopt);
    if (!outcome) {
        return std::unexpected(outcome.error());
    }
    D20Roll roll;
    roll.check_ = check;
    roll.faces_ = std::move(faces);
    roll.outcome_ = *outcome;
    return roll;
}

} // namespace alea::dsa
