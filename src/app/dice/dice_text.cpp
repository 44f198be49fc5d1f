#include "app/dice/dice_text.h"

#include "app/common/text.h"
#include "engine/probability/repetition.h"

#include <QLocale>

namespace alea::app {
namespace {

constexpr QStringView kDot = u" · ";
constexpr int kLongestTotal = 1'000'000'000;
constexpr qsizetype kLongestLabel = 28;

} // namespace

std::string sumFormula(dice::PlainSum sum) {
    return dice::formulaText(sum, QLocale().language() == QLocale::German ? 'W' : 'd');
}

QStringList DiceText::comparisons() {
    return {tr("exactly"), tr("at least"), tr("at most")};
}

QStringList DiceText::dialects() {
    //: The dialect of dice notation that is not Roll20's.
    return {tr("Standard"), "Roll20"};
}

QString DiceText::question(Comparison comparison, Outcome target) {
    const QString text = comparison == Comparison::Exactly   ? tr("exactly %1")
                         : comparison == Comparison::AtLeast ? tr("at least %1")
                                                             : tr("at most %1");
    return text.arg(countText(target));
}

QString DiceText::shortName(const DiceAnswer& answer) {
    return shortened(answer.label, kLongestLabel);
}

QStringList DiceText::shortNames(const Report& report) {
    QStringList names;
    std::ranges::transform(report.answers, std::back_inserter(names), &DiceText::shortName);
    return names;
}

QString DiceText::label(const Report& report, const DiceAnswer& answer) {
    const QString name = shortName(answer);
    return report.hasOneTarget()
               ? name
               : name + kDot.toString() + question(report.comparison, answer.target);
}

QString DiceText::title(const Report& report) {
    //: Stands between the names of compared formulas.
    return shortNames(report).join(tr(" vs "));
}

QString DiceText::odds(const Probability& chance) {
    QStringList parts;
    if (chance.total() < kLongestTotal) {
        parts.append(fractionText(chance));
    }
    if (chance.isImpossible() || chance.isCertain()) {
        parts.append(chance.isCertain() ? tr("certain") : tr("impossible"));
    } else if (10 * chance.ways() > 9 * chance.total()) {
        // "About 1 in 1" would say nothing.
        //: %1 is "1 in 36" or "about 1 in 38.3".
        parts.append(tr("misses %1").arg(oneInText(chance.complement())));
    } else {
        parts.append(oneInText(chance));
    }
    parts.removeDuplicates();
    return parts.join(kDot);
}

QString DiceText::inFull(const Probability& chance) {
    return percentText(chance) + kDot.toString() + odds(chance);
}

QString DiceText::telling(const Probability& chance) {
    return toPercent(chance).bound == Percent::Bound::Below ? oneInText(chance)
                                                            : percentText(chance);
}

QString DiceText::inRolls(int rolls) {
    return tr("at least once in %n rolls", "at least once in %n roll", rolls);
}

QString DiceText::worked(const DiceAnswer& answer, int rolls) {
    constexpr int kLongestDenominator = 10'000'000;
    const bool isBound = answer.atLeastOnce.bound != Percent::Bound::Rounded;
    const mpq_class miss = answer.single.complement().reduced();
    const QString base =
        miss.get_den() < kLongestDenominator ? QString::fromStdString(miss.get_str()) : "1 − p";
    return QString(isBound ? "1 − (%1)^%2 %3" : "1 − (%1)^%2 = %3")
        .arg(base, QString::number(rolls), percentText(answer.atLeastOnce));
}

QString DiceText::rollsNeeded(const DiceAnswer& answer) {
    const auto& needed = answer.rollsNeeded;
    if (needed.empty()) {
        return tr("No number of rolls is enough");
    }
    //: How many rolls it takes to succeed at least once with each of these chances.
    return tr("Rolls needed: %1 for 50%, %2 for 90%, %3 for 99%")
        .arg(countText(needed.at(0)), countText(needed.at(1)), countText(needed.at(2)));
}

QString DiceText::mistake(const DiceAnswer& answer, int rolls) {
    // One roll leaves nothing to add up.
    constexpr int kExampleRolls = 20;
    rolls = rolls > 1 ? rolls : kExampleRolls;
    return tr("The dashed line adds the chances up: %1 × %2 = %3%. That counts a run with several hits more than once; the true chance is %4. Dice have no memory, so no total is ever due.")
        .arg(QString::number(rolls), percentText(answer.single),
             decimalText(100 * answer.summedOver(rolls)),
             percentText(atLeastOncePercent(answer.single, rolls)));
}

QString DiceText::sweepHint(const dice::Entry& entry) {
    // A longer name is more likely a word that is half typed.
    const auto name = dice::findParameter(entry.formula, entry.dialect);
    const bool sweeps =
        name && name->size() == 1 && entry.formula.size() > 1 &&
        dice::Formula::parse(entry.formula, {.dialect = entry.dialect, .parameter = {{*name, 1}}});
    return sweeps ? ' ' + tr("To vary it, use the Sweep page.") : QString();
}

QString DiceText::range(OutcomeRange range) {
    return range.low == range.high
               ? countText(range.low)
               : tr("%1 to %2").arg(countText(range.low), countText(range.high));
}

QString DiceText::shortened(const QString& text, qsizetype length) {
    if (text.size() <= length) {
        return text;
    }
    return text.left(length - (text[length - 2].isHighSurrogate() ? 2 : 1)) + u'…';
}

} // namespace alea::app
