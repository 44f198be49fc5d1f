#include "app/dice/odds/repetition_text.h"

#include "app/dice/dice_text.h"
#include "engine/probability/repetition.h"

namespace alea::app {
namespace {

/// Among several tiles, the shared caption becomes the title and each has its formula's name.
Headline headlineOf(const Report& report,
                    const std::function<Headline::Tile(const DiceAnswer&)>& tileOf) {
    Headline headline;
    for (const DiceAnswer& answer : report.answers) {
        Headline::Tile tile = tileOf(answer);
        tile.formula = answer.index;
        if (report.isComparison()) {
            headline.title = std::exchange(tile.caption, answer.label);
            tile.tip = (std::exchange(tile.detail, {}) + '\n' + tile.tip).trimmed();
        }
        headline.tiles.append(tile);
    }
    headline.title = headline.title.left(1).toUpper() + headline.title.mid(1);
    return headline;
}

} // namespace

Headline RepetitionText::curveHeadline(const Report& report) {
    // The first of kConfidences that one roll does not give already.
    std::size_t level = 0;
    const auto takesOneRoll = [&](const DiceAnswer& one) {
        return !one.rollsNeeded.empty() && one.rollsNeeded.at(level) == 1;
    };
    while (level + 1 < kConfidences.size() && std::ranges::all_of(report.answers, takesOneRoll)) {
        ++level;
    }
    return headlineOf(report, [&](const DiceAnswer& answer) {
        if (report.rolls > 1) {
            return onceTile(answer, report.rolls);
        }
        return !report.isComparison() && takesOneRoll(answer)
                   ? Headline::Tile{"1", tr("roll is enough for a hit, 99 times in 100 or more")}
                   : neededTile(answer, level);
    });
}

Headline::Tile RepetitionText::neededTile(const DiceAnswer& answer, std::size_t level) {
    const auto& needed = answer.rollsNeeded;
    const auto chanceAt = [](std::size_t place) {
        return roundPercentText(kConfidences.at(place) / 100.0);
    };
    //: Follows a number of rolls. %1 is 50%, 90% or 99%.
    const QString caption = tr("rolls for a %1 chance of at least one hit").arg(chanceAt(level));
    if (needed.empty()) {
        return {"∞", caption, tr("No number of rolls is enough")};
    }
    QStringList surer;
    for (std::size_t place = level + 1; place < needed.size(); ++place) {
        //: %1 is a number of rolls, and %2 a chance.
        surer.append(tr("%1 for %2").arg(countText(needed[place]), chanceAt(place)));
    }
    return {countText(needed.at(level)), caption, DiceText::joined(surer)};
}

Headline::Tile RepetitionText::onceTile(const DiceAnswer& answer, int rolls) {
    const auto& needed = answer.rollsNeeded;
    if (needed.empty()) {
        return {percentText(answer.atLeastOnce), inRolls(rolls),
                tr("No number of rolls is enough")};
    }
    constexpr qsizetype kLongestResult = 11;
    const QString miss = DiceText::fraction(answer.single.complement());
    QString worked =
        QString("1 − (%1)%2")
            .arg(miss.isEmpty() ? "1 − p" : miss, superscript(static_cast<std::size_t>(rolls)));
    if (const auto& exactly = answer.atLeastOnceExactly) {
        const QString result = DiceText::fraction(*exactly);
        if (answer.atLeastOnce.bound == Percent::Bound::Below) {
            worked = oneInText(*exactly);
        } else if (!result.isEmpty() && result.size() <= kLongestResult) {
            worked += " = " + result;
        }
    }
    const QString half = needed.at(0) == 1
                             ? QString()
                             : tr("half the time within %1 rolls").arg(countText(needed.at(0)));
    return {percentText(answer.atLeastOnce), inRolls(rolls), DiceText::joined({worked, half}),
            //: How many rolls it takes to succeed at least once with each of these chances.
            tr("Rolls needed: %1 for 50%, %2 for 90%, %3 for 99%")
                .arg(countText(needed.at(0)), countText(needed.at(1)), countText(needed.at(2)))};
}

QString RepetitionText::curveTip(const Report& report, int rolls) {
    QStringList lines{inRolls(rolls)};
    for (const DiceAnswer& answer : report.answers) {
        lines.append(DiceText::shortName(answer.label) + ": " +
                     percentText(atLeastOncePercent(answer.single, rolls)));
    }
    return lines.join('\n');
}

QString RepetitionText::mistake(const DiceAnswer& answer, int rolls) {
    // One roll leaves nothing to add up.
    constexpr int kExampleRolls = 20;
    rolls = rolls > 1 ? rolls : kExampleRolls;
    const Percent truth = atLeastOncePercent(answer.single, rolls);
    const Probability sum(std::min<mpz_class>(rolls * answer.single.ways(), answer.single.total()),
                          answer.single.total());
    if (!sum.isCertain() && toPercent(sum) == truth) {
        return tr(
            "The dashed line adds the chances up. That comes close only while a hit is rare, since it counts a run with several hits more than once.");
    }
    const QString chance = DiceText::fraction(answer.single);
    return tr("The dashed line adds the chances up: %1 × %2 = %3%. That counts a run with several hits more than once; the true chance is %4.")
        .arg(QString::number(rolls), chance.isEmpty() ? "p" : chance,
             decimalText(100 * answer.expectedHits(rolls)), percentText(truth));
}

Headline RepetitionText::hitsHeadline(const Report& report) {
    return headlineOf(report, [&](const DiceAnswer& answer) {
        const mpq_class expected = answer.expectedHits(report.rolls);
        const bool isTiny = expected > 0 && 200 * expected < 1;
        const QString chance = DiceText::fraction(answer.single);
        return Headline::Tile{
            isTiny ? "<\u00a0" + decimalText({1, 100}) : decimalText(expected),
            //: Follows the mean number of hits.
            tr("hits to expect in %n rolls", "hits to expect in %n roll", report.rolls),
            DiceText::joined(
                {QString("%1 × %2").arg(report.rolls).arg(chance.isEmpty() ? "p" : chance),
                 tr("no hit at all: %1").arg(hitsChance(answer, Comparison::Exactly, 0))})};
    });
}

QString RepetitionText::hitsTip(const Report& report, int hits) {
    QStringList lines{tr("%n hits", "%n hit", hits)};
    for (const DiceAnswer& answer : report.answers) {
        lines.append(tr("%1: exactly %2, at least %3")
                         .arg(DiceText::shortName(answer.label),
                              hitsChance(answer, Comparison::Exactly, hits),
                              hitsChance(answer, Comparison::AtLeast, hits)));
    }
    return lines.join('\n');
}

QString RepetitionText::hitsChance(const DiceAnswer& answer, Comparison comparison, int hits) {
    return answer.hitCounts ? DiceText::telling(answer.hitCounts->chance(comparison, hits)) : "–";
}

QString RepetitionText::inRolls(int rolls) {
    return tr("at least once in %n rolls", "at least once in %n roll", rolls);
}

} // namespace alea::app
