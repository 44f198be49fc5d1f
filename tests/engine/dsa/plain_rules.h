#pragma once

#include "engine/dsa/verdict.h"

#include <algorithm>
#include <map>

// The rules as the manual words them, one roll at a time. Nothing here comes from the engine.
namespace alea::dsa::plain {

using Kind = CheckOutcome::Kind;
/// Ways by kind and result.
using Counts = std::map<std::pair<Kind, int>, long>;

template <typename Visit>
void everyRoll(const Visit& visit) {
    for (int a = 1; a <= 20; ++a) {
        for (int b = 1; b <= 20; ++b) {
            for (int c = 1; c <= 20; ++c) {
                visit(Faces{a, b, c});
            }
        }
    }
}

inline int effectiveAttribute(const Check& check, std::size_t die) {
    return check.attributes[die] +
           (check.rules == Rules::Dsa5 ? check.modifier + check.shifts[die] - check.penalty : 0);
}

inline bool isPossible(const Check& check) {
    return std::min({effectiveAttribute(check, 0), effectiveAttribute(check, 1),
                     effectiveAttribute(check, 2)}) > 0;
}

inline CheckOutcome outcome(const Check& check, const Faces& faces) {
    const int value = check.value + (check.specialised ? 2 : 0);
    const bool clumsy = check.traits.clumsy && !check.traits.fixedMatrix;
    int over = 0;
    int ones = 0;
    int twenties = 0;
    int worstMargin = -100;
    int lowest = 20;
    for (std::size_t die = 0; die < 3; ++die) {
        const int face = faces[die];
        const int margin = face - effectiveAttribute(check, die);
        over += margin > 0 ? margin : 0;
        worstMargin = margin > worstMargin ? margin : worstMargin;
        lowest = face < lowest ? face : lowest;
        ones += face == 1 ? 1 : 0;
        twenties += face == 20 || (clumsy && face == 19) ? 1 : 0;
    }
    if (check.rules == Rules::Basic) {
        return over <= value ? CheckOutcome{Kind::Pass, value - over} : CheckOutcome{};
    }
    if (twenties >= 2 && (!check.traits.fixedMatrix || lowest >= 18)) {
        return {Kind::Botch, 0};
    }
    if (check.rules == Rules::Dsa5) {
        int quality = 1;
        while (quality < 6 && value - over > 3 * quality) {
            ++quality;
        }
        if (ones >= 2) {
            return {Kind::Critical, quality};
        }
        return over <= value ? CheckOutcome{Kind::Pass, quality} : CheckOutcome{};
    }
    if (ones >= 2) {
        return {Kind::Critical, std::max(1, value)};
    }
    const int e = value - check.modifier - check.penalty;
    if (e < 0) {
        return worstMargin <= e ? CheckOutcome{Kind::Pass, 1} : CheckOutcome{};
    }
    return over <= e ? CheckOutcome{Kind::Pass, std::max(1, std::min(value, e - over))}
                     : CheckOutcome{};
}

/// The odds of a check without a trait's re-roll.
inline Counts counts(const Check& check) {
    Counts ways;
    everyRoll([&](const Faces& faces) {
        const CheckOutcome each = isPossible(check) ? outcome(check, faces) : CheckOutcome{};
        ++ways[{each.kind, each.result}];
    });
    return ways;
}

} // namespace alea::dsa::plain
