#include "app/dice/dice_text.h"

#include <QLocale>

namespace alea::app {

char diceLetter() {
    return QLocale().language() == QLocale::German ? 'W' : 'd';
}

std::string sumFormula(dice::PlainSum sum) {
    return dice::formulaText(sum, diceLetter());
}

QStringList DiceText::comparisons() {
    return {tr("exactly"), tr("at least"), tr("at most")};
}

QStringList DiceText::dialects() {
    //: The dialect of dice notation that is not Roll20's.
    return {tr("Standard"), "Roll20"};
}

QString DiceText::question(Question question) {
    if (question.isYes) {
        //: What a formula such as d20 >= 15 gives when it holds.
        return tr("“yes”");
    }
    const QString text = question.comparison == Comparison::Exactly   ? tr("exactly %1")
                         : question.comparison == Comparison::AtLeast ? tr("at least %1")
                                                                      : tr("at most %1");
    return text.arg(countText(question.target));
}

QString DiceText::shortName(const QString& label) {
    constexpr qsizetype kLongestLabel = 28;
    return shortened(label, kLongestLabel);
}

QStringList DiceText::shortNames(const Report& report) {
    QStringList names;
    for (const DiceAnswer& answer : report.answers) {
        names.append(shortName(answer.label));
    }
    return names;
}

QString DiceText::variable(const std::string& name) {
    constexpr qsizetype kLongestName = 12;
    return shortened(QString::fromStdString(name), kLongestName);
}

QString DiceText::title(const dice::Setup& setup) {
    if (!setup.name.empty()) {
        return QString::fromStdString(setup.name).simplified();
    }
    QStringList names;
    for (std::size_t index = 0; index < setup.entries.size(); ++index) {
        const QString label = labelOf(setup, index, setup.entries[index].formula);
        names.append(setup.entries.size() > 1 ? shortName(label) : label);
    }
    //: Stands between the names of compared formulas.
    return names.join(tr(" vs "));
}

QString DiceText::formulas(const dice::Setup& setup, bool named) {
    QStringList parts;
    for (std::size_t index = 0; const dice::Entry& entry : setup.entries) {
        const QString text = QString::fromStdString(entry.formula).simplified();
        const QString label = labelOf(setup, index++, entry.formula);
        QString part = named && label != text ? shortName(label) + ": " + text : text;
        if (entry.dialect != dice::Dialect::Standard) {
            part += " (" + dialects().at(static_cast<int>(entry.dialect)) + ')';
        }
        parts.append(part);
    }
    parts.removeDuplicates();
    return joined(parts);
}

DiceText::Caption DiceText::caption(const dice::Scenario& scenario, DicePage page) {
    constexpr qsizetype kLongestTitle = 90;
    const dice::Setup& setup = scenario.setup;
    const QString heading = shortened(title(setup), kLongestTitle);
    QString inputs = shortened(formulas(setup, true), kLongestMessage);
    if (inputs == QString(heading).replace(tr(" vs "), " · ")) {
        inputs.clear();
    }
    if (scenario.usesVariable() && page != DicePage::Sweep) {
        inputs = joined({inputs, variable(scenario.variable.name) + " = " +
                                     countText(scenario.variable.valueInRange())});
    }
    return {heading, inputs};
}

QString DiceText::fraction(const Probability& chance) {
    constexpr std::size_t kMostBitsToReduce = 20'000;
    constexpr int kLongestDenominator = 10'000'000;
    if (mpz_sizeinbase(chance.total().get_mpz_t(), 2) > kMostBitsToReduce) {
        return {};
    }
    const mpq_class reduced = chance.reduced();
    return reduced.get_den() < kLongestDenominator ? QString::fromStdString(reduced.get_str())
                                                   : QString();
}

QString DiceText::odds(const Probability& chance, bool countsWays) {
    constexpr int kLongestTotal = 1'000'000'000;
    const bool isCounted = countsWays && chance.total() < kLongestTotal;
    const QString counted = isCounted ? fractionText(chance) : QString();
    if (chance.isImpossible() || chance.isCertain()) {
        return joined({counted, chance.isCertain() ? tr("certain") : tr("impossible")});
    }
    QString exact = isCounted ? counted : fraction(chance);
    // "About 1 in 1" would say nothing.
    if (10 * chance.ways() > 9 * chance.total()) {
        //: %1 is "1 in 36" or "about 1 in 38.3".
        return joined({exact, tr("misses %1").arg(oneInText(chance.complement()))});
    }
    // Nor would "about 1 in 2" beside 244/495.
    if (!isCounted && !exact.isEmpty() && 3 * chance.ways() > chance.total()) {
        return exact;
    }
    const bool saysTheSame = isCounted ? chance.ways() == 1 : exact.startsWith("1/");
    return joined({saysTheSame ? QString() : exact, oneInText(chance)});
}

QString DiceText::inFull(const Probability& chance, bool countsWays) {
    return joined({percentText(chance), odds(chance, countsWays)});
}

QString DiceText::telling(const Probability& chance) {
    return toPercent(chance).bound == Percent::Bound::Below ? oneInText(chance)
                                                            : percentText(chance);
}

QString DiceText::range(OutcomeRange range) {
    return range.low == range.high
               ? countText(range.low)
               : tr("%1 to %2").arg(countText(range.low), countText(range.high));
}

QString DiceText::joined(QStringList parts) {
    parts.removeAll(QString());
    return parts.join(" · ");
}

QString DiceText::shortened(const QString& text, qsizetype length) {
    if (text.size() <= length) {
        return text;
    }
    return text.left(length - (text[length - 2].isHighSurrogate() ? 2 : 1)) + u'…';
}

} // namespace alea::app
