#include "engine/dsa/attempt.h"

#include "engine/dsa/detail/messages.h"
#include "engine/dsa/detail/rerolls.h"
#include "engine/internal/dsa/edition.h"

#include <algorithm>

namespace alea::dsa {

std::vector<Reroll> fateRerolls(const Check& check, const Faces& faces) {
    const auto verdict = judge(check, faces);
    if (!verdict || !detail::allowsFateReroll(check.rules, verdict->outcome)) {
        return {};
    }
    return detail::Rerolls(check).fateChoices(faces);
}

std::vector<int> rollFaces(Generator& generator, std::size_t count) {
    std::vector<int> faces(count);
    std::ranges::generate(faces, [&] { return generator.between(kFaceRange.min, kFaceRange.max); });
    return faces;
}

Attempt::Attempt(const Check& check, const Verdict& verdict)
    : check_(check), verdict_(verdict),
      awaitsTrait_(check.traits.incompetent ||
                   (check.traits.aptitude && !verdict.outcome.isBotch())) {}

Result<Attempt> Attempt::begin(const Check& check, const Faces& faces) {
    const auto verdict = judge(check, faces);
    if (!verdict) {
        return std::unexpected(verdict.error());
    }
    return Attempt(check, *verdict);
}

Result<Attempt> Attempt::roll(const Check& check, Generator& generator) {
    const std::vector<int> faces = rollFaces(generator, 3);
    auto attempt = begin(check, {faces[0], faces[1], faces[2]});
    if (attempt && attempt->awaitsTrait()) {
        return attempt->reroll(attempt->rerolls().front(), rollFaces(generator, 1));
    }
    return attempt;
}

Attempt::Next Attempt::next() const {
    const CheckOutcome& outcome = verdict_.outcome;
    if (awaitsTrait_) {
        return check_.traits.aptitude ? Next::Aptitude : Next::Incompetence;
    }
    if (spentFatePoint_ || !editionOf(check_.rules).hasFatePoints) {
        return Next::Nothing;
    }
    if (detail::allowsFateReroll(check_.rules, outcome)) {
        return Next::FateReroll;
    }
    return outcome.passed() && outcome.result < kMaxQuality ? Next::FateQuality : Next::Nothing;
}

std::vector<Reroll> Attempt::rerolls() const {
    if (awaitsTrait_) {
        return detail::Rerolls(check_).traitChoices(verdict_.faces);
    }
    return next() == Next::FateReroll ? fateRerolls(check_, verdict_.faces) : std::vector<Reroll>();
}

Result<Attempt> Attempt::reroll(const Reroll& choice, std::span<const int> faces) const {
    if (std::ranges::count(rerolls(), choice.dice, &Reroll::dice) == 0) {
        return refuse(msg::kNoSuchReroll);
    }
    if (faces.size() != choice.dice.size()) {
        return std::unexpected(
            Message(msg::kFaceCount, {std::ssize(faces)}).withCount(std::ssize(choice.dice)));
    }

    Faces standing = verdict_.faces;
    for (std::size_t i = 0; i < faces.size(); ++i) {
        if (const auto valid = checkRange(Message(msg::kAFace), faces[i], kFaceRange); !valid) {
            return std::unexpected(valid.error());
        }
        int& face = standing[choice.dice[i]];
        face = next() == Next::Aptitude ? std::min(face, faces[i]) : faces[i];
    }
    Attempt after = *this;
    after.verdict_ = detail::Referee(check_).verdict(standing);
    after.spentFatePoint_ = !awaitsTrait_;
    after.awaitsTrait_ = false;
    return after;
}

Result<Attempt> Attempt::waiveAptitude() const {
    if (next() != Next::Aptitude) {
        return refuse(msg::kNoSuchReroll);
    }
    Attempt after = *this;
    after.awaitsTrait_ = false;
    return after;
}

Result<Attempt> Attempt::raiseQuality() const {
    if (next() != Next::FateQuality) {
        return refuse(msg::kCannotRaiseQuality);
    }
    Attempt after = *this;
    ++after.verdict_.outcome.result;
    after.spentFatePoint_ = true;
    return after;
}

} // namespace alea::dsa
