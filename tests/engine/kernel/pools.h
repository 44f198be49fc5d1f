#pragma once

#include "engine/internal/kernel/walk.h"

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

} // namespace alea::kernel
