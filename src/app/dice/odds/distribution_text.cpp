#include "app/dice/odds/distribution_text.h"

#include "app/dice/dice_text.h"
#include "app/dice/odds/contests.h"

namespace alea::app {
namespace {

/// With more, the cells of their contests are too narrow.
constexpr std::size_t kMostFormulasWithTies = 3;

/// Beyond these, the columns of a table would be too many or too wide.
bool listsWays(const Report& report, const DiceAnswer& answer) {
    return report.answers.size() <= 2 && answer.odds->countsWays;
}

} // namespace

Headline DistributionText::headline(const Report& report) {
    const bool leadsWithMean = report.lead == Report::Lead::Mean;
    const QString question = DiceText::question(report.questionFor(report.answers.front()));
    Headline headline;
    headline.title = leadsWithMean           ? tr("Mean ± standard deviation")
                     : report.hasOneTarget() ? tr("Chance of %1 in one roll").arg(question)
                                             : tr("Chance in one roll");
    for (const DiceAnswer& answer : report.answers) {
        headline.tiles.append(leadsWithMean ? meanTile(report, answer)
                                            : chanceTile(report, answer));
        headline.tiles.back().formula = answer.index;
    }
    if (report.view.bars != Comparison::Exactly) {
        headline.key = report.view.bars == Comparison::AtLeast ? tr("Bars: at least each total")
                                                               : tr("Bars: at most each total");
    }
    return headline;
}

Headline::Tile DistributionText::chanceTile(const Report& report, const DiceAnswer& answer) {
    const SolvedFormula& odds = *answer.odds;
    const QString question = DiceText::question(report.questionFor(answer));
    const QString fraction = DiceText::odds(answer.single, odds.countsWays);
    if (!report.isComparison()) {
        //: %1 is "exactly 7" or the like.
        return {percentText(answer.single), tr("%1 in one roll").arg(question), fraction};
    }
    const QString means =
        tr("mean %1 ± %2").arg(decimalText(odds.statistics.mean), decimalText(odds.deviation));
    return {percentText(answer.single), answer.label,
            !report.hasOneTarget()               ? DiceText::joined({question, fraction})
            : report.lead == Report::Lead::Truth ? fraction
                                                 : means,
            QStringList{fraction, spread(odds)}.join('\n')};
}

Headline::Tile DistributionText::meanTile(const Report& report, const DiceAnswer& answer) {
    const SolvedFormula& odds = *answer.odds;
    const QString mean = decimalText(odds.statistics.mean);
    const QString deviation = decimalText(odds.deviation);
    //: %1 is a range such as "8 to 13".
    const QString middle =
        tr("at least 9 in 10 rolls give %1").arg(DiceText::range(odds.middleNinety));
    if (report.isComparison()) {
        return {mean, answer.label, "± " + deviation, middle};
    }
    return {mean, tr("on average, with a standard deviation of %1").arg(deviation), middle};
}

QString DistributionText::spread(const SolvedFormula& odds) {
    return tr("Mean %1, deviation %2")
        .arg(decimalText(odds.statistics.mean), decimalText(odds.deviation));
}

QString DistributionText::tip(const Report& report, Outcome outcome) {
    const auto chanceOf = [outcome](const DiceAnswer& answer, Comparison comparison) {
        return DiceText::inFull(answer.odds->distribution.chance(comparison, outcome),
                                answer.odds->countsWays);
    };
    QStringList lines;
    if (report.isComparison()) {
        lines.append(DiceText::question({report.view.bars, outcome}));
        for (const DiceAnswer& answer : report.answers) {
            lines.append(DiceText::shortName(answer.label) + ": " +
                         chanceOf(answer, report.view.bars));
        }
    } else {
        for (const Comparison comparison : kComparisons) {
            lines.append(DiceText::question({comparison, outcome}) + ": " +
                         chanceOf(report.answers.front(), comparison));
        }
    }
    return lines.join('\n');
}

QStringList DistributionText::headers(const Report& report) {
    QStringList headers{tr("Total")};
    for (const DiceAnswer& answer : report.answers) {
        if (listsWays(report, answer)) {
            //: Heads the column of the ways to roll each total, out of %1 ways in all.
            headers.append(tr("Ways of %1").arg(countText(answer.odds->distribution.total())));
        }
        headers += report.isComparison() ? QStringList(DiceText::shortName(answer.label))
                                         : DiceText::comparisons();
    }
    return headers;
}

QStringList DistributionText::row(const Report& report, Outcome outcome) {
    const bool several = report.isComparison();
    QStringList cells{countText(outcome)};
    for (const DiceAnswer& answer : report.answers) {
        const Distribution& distribution = answer.odds->distribution;
        if (listsWays(report, answer)) {
            cells.append(countText(
                distribution.chance(several ? report.view.bars : Comparison::Exactly, outcome)
                    .ways()));
        }
        for (const Comparison comparison : kComparisons) {
            if (!several || comparison == report.view.bars) {
                cells.append(DiceText::telling(distribution.chance(comparison, outcome)));
            }
        }
    }
    return cells;
}

QList<QStringList> DistributionText::placeFacts(const SolvedFormula& odds) {
    const Statistics& statistics = odds.statistics;
    const QString mode = countText(statistics.mode);
    const QString others = countText(static_cast<int>(statistics.modeCount) - 1);
    //: The likeliest total, and how many others are just as likely.
    const QString tied = tr("%1 (+%2 tied)").arg(mode, others);
    return {{tr("Median"), countText(statistics.median)},
            {tr("Mode"), statistics.modeCount == 1 ? mode : tied},
            {tr("Middle 50%"), DiceText::range(odds.middleHalf)},
            {tr("Middle 90%"), DiceText::range(odds.middleNinety)},
            {tr("Range"), DiceText::range({odds.distribution.min(), odds.distribution.max()})}};
}

QList<QStringList> DistributionText::statistics(const Report& report) {
    QList<QStringList> rows;
    for (const DiceAnswer& answer : report.answers) {
        QList<QStringList> facts{{QString(), DiceText::shortName(answer.label)},
                                 {tr("Mean"), decimalText(answer.odds->statistics.mean)},
                                 {tr("Deviation"), decimalText(answer.odds->deviation)}};
        facts += placeFacts(*answer.odds);
        rows.resize(facts.size());
        for (qsizetype row = 0; row < rows.size(); ++row) {
            rows[row] += facts[row].mid(rows[row].isEmpty() ? 0 : 1);
        }
    }
    return rows;
}

QList<QStringList> DistributionText::contests(const Report& report, const Contests& contests) {
    QList<QStringList> rows{{QString()}};
    for (const DiceAnswer& first : report.answers) {
        //: Heads the column of the chances to roll higher than the formula %1.
        rows.front().append(tr("beats %1").arg(DiceText::shortName(first.label)));
        QStringList& cells = rows.emplace_back(DiceText::shortName(first.label));
        for (const DiceAnswer& second : report.answers) {
            const auto duel = contests.between(first, second);
            if (&first == &second) {
                cells.append("–");
            } else if (!duel) {
                cells.append("…");
            } else if (duel->isAlike) {
                cells.append(tr("the same odds"));
            } else if (report.answers.size() > kMostFormulasWithTies) {
                cells.append(percentText(duel->contest.win));
            } else {
                cells.append(
                    tr("%1 (tie %2)")
                        .arg(percentText(duel->contest.win), percentText(duel->contest.tie)));
            }
        }
    }
    return rows;
}

QString DistributionText::duel(const Report& report, const Contests& contests) {
    if (report.answers.size() != 2 || !report.hasOneTarget() ||
        report.lead == Report::Lead::Truth) {
        return {};
    }
    if (report.areAlike) {
        return tr("Both have exactly the same odds of every total.");
    }
    const auto duel = contests.between(report.answers.front(), report.answers.back());
    if (!duel) {
        return "…";
    }
    const auto& [win, tie, lose] = duel->contest;
    return tr("Rolled against each other, the first wins %1, ties %2 and loses %3.")
        .arg(percentText(win), percentText(tie), percentText(lose));
}

} // namespace alea::app
