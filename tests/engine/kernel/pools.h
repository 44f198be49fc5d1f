#pragma once

#include "engine/internal/kernel/walk.h"

#include <algorithm>
#include <numeric>
#include <ostream>

namespace alea::kernel {

inline void PrintTo(const Histogram& histogram, std::ostream* stream) {
    for (std::size_t i = 0; i < histogram.size(); ++i) {
        *stream << histogram.outcomes[i] << ':' << histogram.weights[i] << ' ';
    }
}

/// The faces 1..sides, each so many times.
inline Histogram plainFaces(int sides, int weight = 1) {
    Histogram faces;
    for (int face = 1; face <= sides; ++face) {
        faces.append(face, weight);
    }
    return faces;
}

inline Histogram walked(const std::vector<Pool>& pools, const PoolQuestion& question) {
    Budget budget;
    return walk(pools, question, budget);
}

/// The sum of the scores of the dice in the window.
inline Histogram walkedWindow(const std::vector<Pool>& pools, Window window,
                              const std::function<Outcome(Outcome)>& score = std::identity{}) {
    // The sum, and the dice so far.
    const auto next = [&](PoolQuestion::State state, Outcome face, std::span<const int> counts) {
        const Outcome seen = state[1] + std::accumulate(counts.begin(), counts.end(), 0);
        const Outcome kept = std::min<Outcome>(seen, window.above + window.kept) -
                             std::max<Outcome>(state[1], window.above);
        return PoolQuestion::State{state[0] + score(face) * std::max<Outcome>(kept, 0), seen};
    };
    return walked(pools, {.next = next, .highestFirst = true});
}

/// A plain die that adds another roll on its top face, at most `depth` times.
inline Histogram compoundingFaces(int sides, int depth) {
    Histogram faces;
    for (int level = 0; level <= depth; ++level) {
        for (int face = 1; face < sides + (level == depth ? 1 : 0); ++face) {
            faces.append(level * sides + face, raised(mpz_class(sides), depth - level));
        }
    }
    return faces;
}

} // namespace alea::kernel
