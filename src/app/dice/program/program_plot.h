#pragma once

#include "app/dice/program/program_report.h"

#include <QPointF>

namespace alea::app {

/// What a chart of some outputs shows, in numbers and words.
struct ProgramPlot {
    enum class Kind {
        /// A series for each output, over the outcomes.
        Chances,
        /// A series for each curve, over the value of its loop; other outputs are level lines.
        Curves,
        /// The mean of each output, over its place in `outputs`.
        Means,
        /// A series for each named outcome, each on top of the one before. They lie over the value
        /// of the loop if all outputs are of one curve, and else over their places in `outputs`.
        Bands,
    };
    struct Series {
        QString name;
        QList<QPointF> points = {};
        /// Of a curve: the output at each point.
        QList<const ProgramOutput*> outputs = {};
    };

    /// More series than this are left out.
    static constexpr qsizetype kMostSeries = 40;

    /// Keeps the outputs alive. May be null.
    SharedProgramReport report;
    ProgramView view = ProgramView::Exactly;
    Kind kind = Kind::Chances;
    /// Those that are ticked and have outcomes.
    QList<const ProgramOutput*> outputs = {};
    QList<Series> series = {};
    qsizetype seriesLeftOut = 0;
    /// The name of the loop's variable, if x is its value.
    QString variable = {};
    /// For each output of the report, the series whose colour it has, or -1.
    QList<int> colours = {};
    /// All outputs are 0 or 1, so that a mean is a chance.
    bool meansAreChances = false;
    /// Where all outputs name their outcomes: those names, and for each output their chances.
    QStringList bands = {};
    QList<QList<Probability>> shares = {};

    /// The program's only output, if it is shown; else null.
    [[nodiscard]] const ProgramOutput* loneOutput() const {
        return outputs.size() == 1 && report->outputs.size() == 1 ? outputs.front() : nullptr;
    }
    /// For the three views of chances.
    [[nodiscard]] Comparison comparison() const { return static_cast<Comparison>(view); }
};
using SharedProgramPlot = std::shared_ptr<const ProgramPlot>;

[[nodiscard]] SharedProgramPlot plotOf(SharedProgramReport report,
                                       const std::vector<std::size_t>& ticked, ProgramView view);

} // namespace alea::app
