#pragma once

#include "app/common/latest_job.h"
#include "engine/internal/dice/outcome_range.h"
#include "engine/internal/program/program.h"
#include "engine/probability/statistics.h"

namespace alea::app {

/// The first three are in the order of Comparison.
enum class ProgramView { Exactly, AtLeast, AtMost, Means };

/// An output, with the figures that take a pass over its weights.
struct ProgramOutput : program::Output {
    /// Its name on one line.
    QString title = {};
    /// Tells it from the others, and stays the same while other lines are edited.
    QString key = {};
    Statistics statistics = {};
    double mean = 0;
    mpq_class deviation = {};
    dice::OutcomeRange bulk = {};
    double spacing = 1;

    /// The outcome's name, or else its number.
    [[nodiscard]] QString nameOf(Outcome outcome) const;
};

/// All that a run of a program gave. It is immutable, and any thread may read it.
struct ProgramReport {
    std::vector<ProgramOutput> outputs;
    std::vector<program::Curve> curves;
    /// With their lines and columns.
    std::vector<Message> notes;
    double milliseconds = 0;
    std::shared_ptr<void> memory;

    /// What to show while the user has not chosen.
    [[nodiscard]] ProgramView suitedView() const;
};
using SharedProgramReport = std::shared_ptr<const ProgramReport>;

/// A refusal has its line and column.
[[nodiscard]] Result<SharedProgramReport> workOutProgram(const std::string& text,
                                                         const LatestJob::Control& job);

} // namespace alea::app
