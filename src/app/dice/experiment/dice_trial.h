#pragma once

#include "app/dice/odds/report.h"
#include "engine/internal/dice/experiment.h"

namespace alea::app {

/// The rolls of one formula so far, and what they say about the question that was last asked.
struct DiceTrial {
    Question question;
    int seriesLength = 1;
    /// The exact answer, with the formula and its place.
    DiceAnswer answer;
    /// Nothing before the first roll.
    std::optional<dice::Experiment> experiment = std::nullopt;
    dice::Tally tally = {};

    /// Each outcome with its exact chance, and with its share of the rolls.
    QList<QPointF> exact = {};
    QList<QPointF> shares = {};
    /// The least distance between two outcomes.
    double spacing = 1;

    [[nodiscard]] int size() const { return experiment ? experiment->size() : 0; }
    /// The place of the outcome that a chart draws at `x`.
    [[nodiscard]] std::size_t placeAt(double x) const {
        const auto found =
            std::ranges::lower_bound(exact.begin(), exact.end() - 1, x, {}, &QPointF::x);
        return static_cast<std::size_t>(found - exact.begin());
    }
    /// How often the outcome at that place came.
    [[nodiscard]] dice::Score scoreAt(std::size_t place) const {
        return {experiment ? experiment->counts().at(place) : 0, size()};
    }
};

} // namespace alea::app
