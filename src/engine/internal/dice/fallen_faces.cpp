#include "engine/internal/dice/fallen_faces.h"

#include "engine/internal/kernel/arithmetic.h"

#include <algorithm>

namespace alea::dice {
namespace {

using Fate = FallenFace::Fate;
using TermKind = Outline::Term::Kind;

Fate fateOf(const RolledDie& die) {
    if (!die.kept) {
        return Fate::Dropped;
    }
    return die.score > 0 ? Fate::Success : die.score < 0 ? Fate::Failure : Fate::Kept;
}

bool liesWithin(Span part, Span whole) {
    return whole.start <= part.start && part.start + part.length <= whole.start + whole.length;
}

void layDie(std::vector<FallenFace>& faces, const Outline::Term& term, Span span,
            const RolledDie& die) {
    const auto lay = [&](Outcome value, Fate fate, bool exploded) {
        if (term.kind == TermKind::Digits) {
            constexpr DieShape kSix{6, 1, 6};
            faces.push_back({.shape = kSix, .value = value / 10, .fate = fate, .span = span});
            faces.push_back({kSix, value % 10, fate, exploded, {}, span});
        } else {
            faces.push_back({term.shape, value, fate, exploded, {}, span});
        }
    };
    for (const Outcome face : die.rerolled) {
        lay(face, Fate::Rerolled, false);
    }
    kernel::Wide sum = 0;
    for (const Outcome& face : die.faces) {
        // The faces that `!!` adds up make one die, which is counted once.
        const bool isLast = &face == &die.faces.back();
        lay(face, isLast || !die.kept ? fateOf(die) : Fate::Kept,
            !isLast || (die.exploded && die.faces.size() == 1));
        sum += face;
    }
    if (!die.faces.empty() && sum != die.value) {
        faces.back().boundTo = die.value;
    }
}

void passOn(std::span<FallenFace> faces, Span span, Fate fate) {
    for (FallenFace& face : faces) {
        const bool isOut = face.fate == Fate::Dropped || face.fate == Fate::Rerolled;
        if (fate != Fate::Kept && !isOut && liesWithin(face.span, span)) {
            face.fate = fate;
        }
    }
}

} // namespace

std::vector<FallenFace> fallenFaces(const Outline& outline, const Roll& roll) {
    std::vector<FallenFace> faces;
    // Where each term's faces began and ended when it last fell. Inside `repeat` it falls again.
    std::map<const Outline::Term*, std::pair<std::size_t, std::size_t>> lastFall;
    for (const RolledTerm& rolled : roll.terms) {
        const Outline::Term& term = outline.termAt(rolled.span);
        const std::size_t begin = faces.size();
        const std::span since = std::span(faces).subspan(lastFall[&term].second);
        if (term.kind == TermKind::Group) {
            for (std::size_t member = 0; member < rolled.dice.size(); ++member) {
                passOn(since, term.members.at(member), fateOf(rolled.dice[member]));
            }
        } else if (term.kind == TermKind::RerolledTotal) {
            const auto first = std::ranges::find_if(
                since, [&](const FallenFace& face) { return liesWithin(face.span, rolled.span); });
            if (first != since.end() && !rolled.dice.front().rerolled.empty()) {
                // The try that stands began when the first term within it last fell.
                const auto standing =
                    std::ssize(faces) -
                    static_cast<std::ptrdiff_t>(lastFall[&outline.termAt(first->span)].first);
                passOn({first, since.end() - standing}, rolled.span, Fate::Rerolled);
            }
        } else {
            for (const RolledDie& die : rolled.dice) {
                layDie(faces, term, rolled.span, die);
            }
        }
        lastFall[&term] = {begin, faces.size()};
    }
    return faces;
}

} // namespace alea::dice
