#include "app/dice/report.h"

#include "engine/probability/repetition.h"

#include <algorithm>
#include <limits>

namespace alea::app {
namespace {

constexpr std::size_t kLongestExactBits = 20'000;

/// Moves the target only if it is out of reach of every formula that follows it.
dice::Target sharedTarget(const dice::Setup& setup, const std::vector<DiceAnswer>& answers) {
    const Distribution* lowest = nullptr;
    const Distribution* highest = nullptr;
    for (const DiceAnswer& answer : answers) {
        if (!setup.entries[static_cast<std::size_t>(answer.index)].target) {
            const Distribution* one = &answer.odds->distribution;
            lowest = lowest == nullptr || one->min() < lowest->min() ? one : lowest;
            highest = highest == nullptr || one->max() > highest->max() ? one : highest;
        }
    }
    if (lowest == nullptr) {
        return {setup.target, std::nullopt};
    }
    if (setup.target < lowest->min()) {
        return dice::clampTarget(*lowest, setup.target);
    }
    return setup.target > highest->max() ? dice::clampTarget(*highest, setup.target)
                                         : dice::Target{setup.target, std::nullopt};
}

void answerQuestion(DiceAnswer& answer, Comparison comparison, int rolls) {
    answer.single = answer.odds->distribution.chance(comparison, answer.target);
    answer.atLeastOnce = atLeastOncePercent(answer.single, rolls);
    const std::size_t bits = mpz_sizeinbase(answer.single.total().get_mpz_t(), 2);
    if (bits * static_cast<std::size_t>(rolls) <= kLongestExactBits) {
        answer.atLeastOnceExactly = atLeastOnce(answer.single, rolls);
    }
    for (const int confidence : kConfidences) {
        if (const auto needed = rollsNeeded(answer.single, confidence)) {
            answer.rollsNeeded.push_back(*needed);
        }
    }
    for (const double chance : atLeastOnceCurve(answer.single, dice::kRollsRange.max)) {
        answer.curve.append({static_cast<double>(answer.curve.size() + 1), chance});
    }
}

QList<QPointF> plotPoints(const Distribution& distribution, DiceView view) {
    const auto heights =
        view.logScale ? distribution.plotLog10(view.bars) : distribution.plot(view.bars);
    const auto outcomes = distribution.outcomes();
    QList<QPointF> points;
    points.reserve(std::ssize(heights));
    for (std::size_t index = 0; index < heights.size(); ++index) {
        points.append({static_cast<double>(outcomes[index]), heights[index]});
    }
    return points;
}

/// In a histogram the answer is the sum of all bars that meet the target. Where the bars are such
/// sums already, it is the bar of the target alone.
QList<QPointF> hitPoints(const DiceAnswer& answer, Comparison comparison, DiceView view) {
    const auto outcomes = answer.odds->distribution.outcomes();
    auto [first, last] = std::ranges::equal_range(outcomes, answer.target);
    if (comparison != view.bars) {
        first = comparison == Comparison::AtMost ? outcomes.begin() : first;
        last = comparison == Comparison::AtLeast ? outcomes.end() : last;
    }
    return answer.points.mid(first - outcomes.begin(), last - first);
}

/// False if the job was stopped, which it heeds so that abandoned plots do not pile up.
bool plotAll(Report& report, const LatestJob::Control& job) {
    double outcomes = 0;
    for (const DiceAnswer& answer : report.answers) {
        outcomes += static_cast<double>(answer.odds->distribution.size());
    }
    // This waits for other jobs to make room. If none can, the plots go ahead: odds need a picture.
    std::ignore = job.reserve(kPlottedBytesPerOutcome * outcomes);
    for (DiceAnswer& answer : report.answers) {
        if (job.stopToken().stop_requested()) {
            return false;
        }
        answer.points = plotPoints(answer.odds->distribution, report.view);
        report.lowestPoint =
            std::min(report.lowestPoint, std::ranges::min(answer.points, {}, &QPointF::y).y());
        QList<Outcome> joined;
        joined.reserve(report.outcomes.size() + answer.points.size());
        std::ranges::set_union(std::as_const(report.outcomes), answer.odds->distribution.outcomes(),
                               std::back_inserter(joined));
        report.outcomes = std::move(joined);
    }
    double least = std::numeric_limits<double>::max();
    for (qsizetype index = 1; index < report.outcomes.size(); ++index) {
        least = std::min(
            least, OutcomeRange{report.outcomes.at(index - 1), report.outcomes.at(index)}.length());
    }
    report.spacing = report.outcomes.size() > 1 ? std::max(least, 1.0) : 1;
    return true;
}

bool takePlots(Report& report, const Report* previous) {
    if (previous == nullptr || previous->view != report.view ||
        !std::ranges::equal(previous->answers, report.answers, {}, &DiceAnswer::odds,
                            &DiceAnswer::odds)) {
        return false;
    }
    for (std::size_t index = 0; index < report.answers.size(); ++index) {
        report.answers[index].points = previous->answers[index].points;
    }
    report.outcomes = previous->outcomes;
    report.spacing = previous->spacing;
    report.lowestPoint = previous->lowestPoint;
    return true;
}

bool hasGaps(const QList<QPointF>& points, double spacing) {
    return points.back().x() - points.front().x() >
           spacing * (static_cast<double>(points.size()) - 0.5);
}

OutcomeRange shownRange(const Report& report) {
    const OutcomeRange whole = report.whole();
    if (report.view.wholeRange || report.view.logScale) {
        return whole;
    }
    // A target in a tail is brought into view, unless that too would squash the picture.
    constexpr double kMostWidening = 3;
    OutcomeRange shown = report.bulk;
    for (const DiceAnswer& answer : report.answers) {
        const Outcome target = std::clamp(answer.target, whole.low, whole.high);
        if (const auto wider = shown.joined({target, target});
            wider.length() <= kMostWidening * report.bulk.length()) {
            shown = wider;
        }
    }
    return shown;
}

} // namespace

QList<QPointF> DiceAnswer::summedCurve() const {
    QList<QPointF> line = curve;
    for (QPointF& point : line) {
        point = curve.front() * point.x();
    }
    return line;
}

QList<QPointF> Report::lineOf(const DiceAnswer& answer, double floor) const {
    if (!hasGaps(answer.points, spacing)) {
        return answer.points;
    }
    QList<QPointF> line;
    for (const QPointF& point : answer.points) {
        if (!line.isEmpty() && point.x() - line.back().x() > 1.5 * spacing) {
            const QPointF before = line.back();
            const double level = view.bars == Comparison::Exactly   ? floor
                                 : view.bars == Comparison::AtLeast ? point.y()
                                                                    : before.y();
            line.append({{before.x() + spacing, level}, {point.x() - spacing, level}});
        }
        line.append(point);
    }
    return line;
}

bool Report::isTooSparseForLines() const {
    constexpr qsizetype kMostPoints = 100'000;
    return std::ranges::any_of(answers, [&](const DiceAnswer& one) {
        return one.points.size() > kMostPoints && hasGaps(one.points, spacing);
    });
}

bool Report::hasOneTarget() const {
    return std::ranges::all_of(
        answers, [&](const DiceAnswer& one) { return one.target == answers.front().target; });
}

std::span<const Outcome> Report::targets() const {
    constexpr qsizetype kFew = 100;
    const OutcomeRange range =
        outcomes.size() <= kFew || view.wholeRange || view.logScale ? whole() : bulk;
    const std::span all(outcomes.data(), static_cast<std::size_t>(outcomes.size()));
    return {std::ranges::lower_bound(all, range.low), std::ranges::upper_bound(all, range.high)};
}

Outcome Report::outcomeAt(double x) const {
    const auto found = std::ranges::lower_bound(
        outcomes, x, {}, [](Outcome one) { return static_cast<double>(one); });
    return found == outcomes.end() ? outcomes.back() : *found;
}

Report makeReport(const dice::Setup& setup,
                  const std::vector<std::shared_ptr<const SolvedFormula>>& odds, DiceView view,
                  const Report* previous, const LatestJob::Control& job) {
    Report report;
    report.comparison = setup.comparison;
    report.rolls = setup.rolls;
    report.view = view;
    for (std::size_t index = 0; index < odds.size(); ++index) {
        if (odds[index]) {
            const std::string_view name = trimmed(setup.entries[index].name);
            DiceAnswer& answer = report.answers.emplace_back();
            answer.index = static_cast<int>(index);
            answer.label =
                QString::fromUtf8(name.empty() ? odds[index]->formula.text() : name).simplified();
            answer.odds = odds[index];
        }
    }
    report.target = sharedTarget(setup, report.answers);
    if (!takePlots(report, previous) && !plotAll(report, job)) {
        return report;
    }
    report.bulk = report.answers.front().odds->bulk;
    for (DiceAnswer& answer : report.answers) {
        report.bulk = report.bulk.joined(answer.odds->bulk);
        answer.target = setup.entries[static_cast<std::size_t>(answer.index)].target.value_or(
            report.target.value);
        answerQuestion(answer, setup.comparison, setup.rolls);
        answer.hits = hitPoints(answer, setup.comparison, view);
    }
    report.shown = shownRange(report);
    return report;
}

} // namespace alea::app
