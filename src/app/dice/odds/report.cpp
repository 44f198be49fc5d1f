#include "app/dice/odds/report.h"

#include "engine/internal/dice/hits.h"
#include "engine/probability/repetition.h"

#include <algorithm>
#include <cmath>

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

void chooseLead(Report& report, const dice::Scenario& scenario) {
    const dice::Setup& setup = scenario.setup;
    const bool hasOwnTarget =
        std::ranges::any_of(setup.entries, [](const auto& one) { return one.target.has_value(); });
    const bool areConditions = std::ranges::all_of(
        report.answers, [](const auto& one) { return one.odds->outline.isCondition; });
    const bool showsSliders = !report.isComparison() && !scenario.usesVariable() &&
                              report.answers.front().odds->formula.plainSum();
    report.canLeadWithMean = !areConditions && !hasOwnTarget && !showsSliders;
    const bool isOutdated = report.view.hasOlderTarget && !scenario.usesVariable() &&
                            sharedTarget(setup, report.answers).moved;
    if (areConditions && !hasOwnTarget) {
        report.lead = Report::Lead::Truth;
    } else if (report.canLeadWithMean && (!scenario.targetChosen || isOutdated)) {
        report.lead = Report::Lead::Mean;
    }
}

void chooseQuestion(Report& report, const dice::Scenario& scenario) {
    chooseLead(report, scenario);
    report.comparison = scenario.setup.comparison;
    if (report.lead == Report::Lead::Truth) {
        report.comparison = Question::yes().comparison;
        report.target.value = Question::yes().target;
    } else if (report.lead == Report::Lead::Mean) {
        report.target.value = report.answers.front().odds->statistics.median;
    } else if (scenario.usesVariable()) {
        // Another value may reach what this one cannot.
        report.target.value = scenario.setup.target;
    } else {
        report.target = sharedTarget(scenario.setup, report.answers);
    }
}

void answerQuestion(DiceAnswer& answer, const Report& report) {
    const SolvedFormula& odds = *answer.odds;
    const int rolls = report.rolls;
    answer.single = odds.distribution.chance(report.comparison, answer.target);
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
    if (report.lead == Report::Lead::Mean) {
        return;
    }
    // Where the bars are sums already, the answer is the bar of the target alone.
    const bool areSums = report.comparison == report.view.bars;
    answer.hits = pointsMeeting({areSums ? Comparison::Exactly : report.comparison, answer.target},
                                odds.distribution, answer.points);
    if (report.answers.size() <= 2 && odds.countsWays) {
        answer.ways =
            dice::waysToRoll(odds.formula, odds.distribution, report.comparison, answer.target);
    }
    if (report.view.second == SecondCard::Hits) {
        answer.hitCounts = dice::hitCounts(answer.single, rolls);
    }
}

/// Formulas that read the same are told apart by their targets: "3d6 = 9" and "3d6 = 10".
void nameByTargets(Report& report) {
    const auto isNamedAsTheFirst = [first = report.answers.front().label](const DiceAnswer& one) {
        return one.label == first;
    };
    if (!report.hasOneTarget() && std::ranges::all_of(report.answers, isNamedAsTheFirst)) {
        for (DiceAnswer& answer : report.answers) {
            answer.label += ' ' + report.questionFor(answer).inSigns();
        }
    }
}

QList<QPointF> plotCurve(const Probability& single, int reach) {
    constexpr int kMostSteps = 50;
    const int steps = std::min(reach, kMostSteps);
    const double chance = single.toDouble();
    QList<QPointF> curve;
    for (int step = 0; step <= steps; ++step) {
        const double rolls = std::round(static_cast<double>(reach) * step / steps);
        curve.append({rolls, dice::chanceOfAHit(chance, rolls)});
    }
    return curve;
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
    report.spacing = dice::spacingOf(std::as_const(report.outcomes));
    const auto isLikeTheFirst = [&](const DiceAnswer& one) {
        return one.odds->distribution == report.answers.front().odds->distribution;
    };
    report.areAlike = report.isComparison() &&
                      std::all_of(report.answers.begin() + 1, report.answers.end(), isLikeTheFirst);
    return true;
}

bool takePlots(Report& report, const Report* previous) {
    if (previous == nullptr || previous->view.bars != report.view.bars ||
        previous->view.logScale != report.view.logScale ||
        !std::ranges::equal(previous->answers, report.answers, {}, &DiceAnswer::odds,
                            &DiceAnswer::odds)) {
        return false;
    }
    for (std::size_t index = 0; index < report.answers.size(); ++index) {
        report.answers[index].points = previous->answers[index].points;
    }
    report.outcomes = previous->outcomes;
    report.spacing = previous->spacing;
    report.areAlike = previous->areAlike;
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

QString Question::inSigns() const {
    // In the order of Comparison.
    return QString("%1 %2").arg(QStringView(u"=≥≤")[static_cast<int>(comparison)],
                                countText(target));
}

QString labelOf(const dice::Setup& setup, std::size_t index, const std::string& text) {
    const std::string_view name = trimmed(setup.entries.at(index).name);
    return QString::fromUtf8(name.empty() || setup.entries.size() == 1 ? text : name).simplified();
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

QList<QPointF> pointsMeeting(Question question, const Distribution& distribution,
                             const QList<QPointF>& points) {
    const auto [first, end] =
        dice::placesMeeting(distribution, question.comparison, question.target);
    return points.mid(static_cast<qsizetype>(first), static_cast<qsizetype>(end - first));
}

SecondCard Report::secondCard() const {
    if (!isComparison()) {
        return view.second == SecondCard::Contests ? SecondCard::Curve : view.second;
    }
    return lead == Lead::Mean && needsTarget(view.second) ? SecondCard::Statistics : view.second;
}

const DiceAnswer* Report::answerTo(int index) const {
    const auto found = std::ranges::find(answers, index, &DiceAnswer::index);
    return found == answers.end() ? nullptr : &*found;
}

QList<QPointF> lineThrough(const QList<QPointF>& points, double spacing, Comparison comparison,
                           double floor) {
    if (!hasGaps(points, spacing)) {
        return points;
    }
    QList<QPointF> line;
    for (const QPointF& point : points) {
        if (!line.isEmpty() && point.x() - line.back().x() > 1.5 * spacing) {
            const QPointF before = line.back();
            const double level = comparison == Comparison::Exactly   ? floor
                                 : comparison == Comparison::AtLeast ? point.y()
                                                                     : before.y();
            line.append({{before.x() + spacing, level}, {point.x() - spacing, level}});
        }
        line.append(point);
    }
    return line;
}

QList<QPointF> Report::lineOf(const DiceAnswer& answer, double floor) const {
    return lineThrough(answer.points, spacing, view.bars, floor);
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

Report makeReport(const dice::Scenario& scenario,
                  const std::vector<std::shared_ptr<const SolvedFormula>>& odds, DiceView view,
                  const Report* previous, const LatestJob::Control& job) {
    const dice::Setup& setup = scenario.setup;
    Report report;
    report.rolls = setup.rolls;
    report.view = view;
    for (std::size_t index = 0; index < odds.size(); ++index) {
        if (odds[index]) {
            DiceAnswer& answer = report.answers.emplace_back();
            answer.index = static_cast<int>(index);
            answer.label = labelOf(setup, index, odds[index]->formula.text());
            answer.odds = odds[index];
        }
    }
    chooseQuestion(report, scenario);
    if (!takePlots(report, previous) && !plotAll(report, job)) {
        return report;
    }
    report.bulk = report.answers.front().odds->bulk;
    for (DiceAnswer& answer : report.answers) {
        report.bulk = report.bulk.joined(answer.odds->bulk);
        answer.target = setup.entries[static_cast<std::size_t>(answer.index)].target.value_or(
            report.target.value);
        answerQuestion(answer, report);
        report.reach = std::max(report.reach, dice::curveReach(answer.single, report.rolls));
    }
    nameByTargets(report);
    for (DiceAnswer& answer : report.answers) {
        answer.curve = plotCurve(answer.single, report.reach);
    }
    report.shown = shownRange(report);
    return report;
}

} // namespace alea::app
