#include "app/dice/odds/worked_sum.h"

#include "app/dice/dice_text.h"

#include <QRegularExpression>

namespace alea::app {
namespace {

struct WorkedSum {
    Q_DECLARE_TR_FUNCTIONS(WorkedSum)
};

constexpr qsizetype kLongestSum = 38;

std::size_t endOf(Span span) {
    return span.start + span.length;
}

/// The terms that are no part of another, in the order of the text. None if one fell twice.
std::vector<const dice::RolledTerm*> outerTerms(const dice::Roll& roll) {
    std::vector<const dice::RolledTerm*> all;
    all.reserve(roll.terms.size());
    for (const dice::RolledTerm& term : roll.terms) {
        all.push_back(&term);
    }
    std::ranges::sort(all, {}, [](const dice::RolledTerm* term) {
        return std::pair(term->span.start, -static_cast<std::int64_t>(term->span.length));
    });
    std::vector<const dice::RolledTerm*> outer;
    for (const dice::RolledTerm* term : all) {
        if (outer.empty() || term->span.start >= endOf(outer.back()->span)) {
            outer.push_back(term);
        } else if (term->span == outer.back()->span) {
            return {};
        }
    }
    return outer;
}

/// The kept dice as a sum, or the successes less the failures; or the term's value, if they do not
/// add up to it.
QString addends(const dice::RolledTerm& term) {
    if (term.counted) {
        const auto failures = std::ranges::count_if(
            term.dice, [](const auto& die) { return die.kept && die.score < 0; });
        const QString successes = countText(term.value + failures) + "✓";
        return failures > 0 ? successes + " − " + countText(failures) + "✗" : successes;
    }
    QStringList parts;
    mpz_class sum;
    for (const dice::RolledDie& die : term.dice) {
        if (die.kept) {
            parts.append(countText(die.value));
            sum += die.value;
        }
    }
    return parts.isEmpty() || sum != term.value ? countText(term.value) : parts.join(" + ");
}

QString withValues(const SolvedFormula& odds, std::span<const dice::RolledTerm* const> terms,
                   bool eachDie) {
    const std::u32string text = QString::fromStdString(odds.formula.text()).toStdU32String();
    const std::size_t end = std::min(endOf(odds.outline.body), text.size());
    const auto between = [&](std::size_t from, std::size_t to) {
        return from < to ? QString::fromStdU32String(text.substr(from, to - from)) : QString();
    };
    static const QRegularExpression kOpen(R"((^|[+(,<=>])\s*$)");
    static const QRegularExpression kClosed(R"(^\s*($|[-−+),<=>]))");
    QString worked;
    std::size_t done = odds.outline.body.start;
    for (const dice::RolledTerm* term : terms) {
        worked += between(done, term->span.start);
        done = endOf(term->span);
        const QString value = eachDie ? addends(*term) : countText(term->value);
        const bool isBare = (!value.contains(' ') && !value.contains(u'−')) ||
                            (worked.contains(kOpen) && between(done, end).contains(kClosed));
        worked += isBare ? value : '(' + value + ')';
    }
    static const QRegularExpression kOperator(R"((?<=[\d)\]✓✗])\s*([-−+*/×÷])\s*)");
    worked += between(done, end);
    return worked.replace(kOperator, R"( \1 )")
        .replace(" - ", " − ")
        .replace(" * ", " × ")
        .replace("+ −", "− ")
        .simplified();
}

} // namespace

QString workedSum(const SolvedFormula& odds, const dice::Roll& roll) {
    const auto terms = roll.complete ? outerTerms(roll) : std::vector<const dice::RolledTerm*>();
    QString worked = withValues(odds, terms, true);
    if (worked.size() > kLongestSum) {
        worked = DiceText::shortened(withValues(odds, terms, false), kLongestSum);
    }
    if (odds.outline.isCondition) {
        return (roll.total != 0 ? WorkedSum::tr("%1: yes") : WorkedSum::tr("%1: no")).arg(worked);
    }
    const QString total = countText(roll.total);
    return worked == total ? total : worked + " = " + total;
}

} // namespace alea::app
