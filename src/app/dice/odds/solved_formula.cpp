#include "app/dice/odds/solved_formula.h"

#include "app/dice/odds/report.h"
#include "engine/internal/footprint.h"

namespace alea::app {

dice::Control diceControl(const LatestJob::Control& job) {
    return {.stop = job.stopToken(),
            .progress = [job](double share) { job.setProgress(share); },
            .reserve = [job](double bytes) { return job.reserve(bytes); }};
}

Result<std::shared_ptr<const SolvedFormula>> solveFormula(const dice::Formula& formula,
                                                          const LatestJob::Control& job) {
    const auto evaluation = formula.evaluate(diceControl(job));
    if (!evaluation) {
        return std::unexpected(evaluation.error());
    }
    const Distribution& distribution = evaluation->distribution;
    const Statistics statistics = statisticsOf(distribution);
    const double bytes = internal::footprint(distribution) +
                         kPlottedBytesPerOutcome * static_cast<double>(distribution.size());
    return std::make_shared<const SolvedFormula>(
        SolvedFormula{.memory = job.keep(bytes),
                      .bytes = bytes,
                      .formula = formula,
                      .outline = dice::outlineOf(formula),
                      .distribution = distribution,
                      .countsWays = dice::waysToRoll(formula, distribution, Comparison::Exactly,
                                                     distribution.max())
                                        .has_value(),
                      .cutOff = evaluation->cutOff,
                      .statistics = statistics,
                      .deviation = statistics.deviation(2),
                      .middleHalf = {distribution.percentile(25), distribution.percentile(75)},
                      .middleNinety = {distribution.percentile(5), distribution.percentile(95)},
                      .bulk = dice::bulkOf(distribution)});
}

} // namespace alea::app
