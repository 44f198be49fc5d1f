#include "app/dice/odds/solved_formula.h"

#include "app/dice/odds/report.h"
#include "engine/internal/big_integer.h"
#include "engine/internal/footprint.h"

namespace alea::app {

namespace {

/// The same chances out of all falls of the dice, where the engine has cancelled a factor.
Distribution outOf(const mpz_class& falls, const Distribution& distribution) {
    if (falls == distribution.total()) {
        return distribution;
    }
    std::vector<mpz_class> weights;
    weights.reserve(distribution.size());
    for (std::size_t place = 0; place < distribution.size(); ++place) {
        weights.emplace_back(distribution.weight(place) * falls / distribution.total());
    }
    const auto outcomes = distribution.outcomes();
    return {{outcomes.begin(), outcomes.end()}, std::move(weights), falls};
}

} // namespace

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
    const auto falls = dice::fallsOf(formula);
    const Distribution distribution =
        falls ? outOf(internal::toBig(*falls), evaluation->distribution) : evaluation->distribution;
    const Statistics statistics = statisticsOf(distribution);
    const double bytes = internal::footprint(distribution) +
                         kPlottedBytesPerOutcome * static_cast<double>(distribution.size());
    return std::make_shared<const SolvedFormula>(
        SolvedFormula{.memory = job.keep(bytes),
                      .bytes = bytes,
                      .formula = formula,
                      .outline = dice::outlineOf(formula),
                      .distribution = distribution,
                      .countsWays = falls.has_value(),
                      .cutOff = evaluation->cutOff,
                      .statistics = statistics,
                      .deviation = statistics.deviation(2),
                      .middleHalf = {distribution.percentile(25), distribution.percentile(75)},
                      .middleNinety = {distribution.percentile(5), distribution.percentile(95)},
                      .bulk = dice::bulkOf(distribution)});
}

} // namespace alea::app
