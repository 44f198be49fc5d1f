#include "app/sheet/check/check_text.h"

#include "app/common/text.h"
#include "engine/internal/dsa/edition.h"
#include "engine/internal/hero/catalogue.h"

#include <QCoreApplication>
#include <QLocale>

#include <algorithm>

namespace alea::app {
namespace {

struct CheckText {
    Q_DECLARE_TR_FUNCTIONS(alea::app::CheckText)
};

} // namespace

QString conditionName(hero::Condition condition) {
    const std::array names{CheckText::tr("Encumbrance"), CheckText::tr("Pain"),
                           CheckText::tr("Confusion"), CheckText::tr("Fear"),
                           CheckText::tr("Paralysis"),
                           //: The condition Entrückung of DSA 5.
                           CheckText::tr("Rapture"),
                           //: The condition Betäubung of DSA 5.
                           CheckText::tr("Stupor")};
    return names.at(static_cast<std::size_t>(condition));
}

CheckTerms termsOf(dsa::Rules rules, const hero::Talent* talent) {
    // A ritual of 4.1 is a check on a talent.
    const bool isSpell = talent != nullptr && talent->kind == hero::TalentKind::Spell &&
                         talent->details.rolledOn.empty();
    return {rules, isSpell ? CheckTerms::On::Spell : CheckTerms::On::Talent};
}

hero::Language heroLanguage() {
    switch (QLocale().language()) {
    case QLocale::German:
        return hero::Language::German;
    case QLocale::Portuguese:
        return hero::Language::Portuguese;
    default:
        return hero::Language::English;
    }
}

QString abbreviationText(dsa::Attribute attribute) {
    return QString::fromUtf8(hero::abbreviation(attribute, heroLanguage()));
}

QString attributeText(dsa::Attribute attribute) {
    return QString::fromUtf8(hero::attributeName(attribute, heroLanguage()));
}

QString talentText(const hero::Talent& talent) {
    return QString::fromStdString(hero::shownName(talent.id, talent.name, heroLanguage()));
}

QString conditionText(hero::ConditionLevel level) {
    constexpr std::array kNumerals{"0", "I", "II", "III", "IV"};
    const int shown = std::clamp(level.level, 0, hero::kConditionRange.max);
    return conditionName(level.condition) + u'\u00A0' + kNumerals[static_cast<std::size_t>(shown)];
}

QString valueTerm(CheckTerms terms) {
    const dsa::Edition& edition = dsa::editionOf(terms.rules);
    const char* const term =
        terms.on == CheckTerms::On::Spell ? edition.spellValueTerm : edition.valueTerm;
    //: A talent's value.
    return term != nullptr ? term : CheckText::tr("Value");
}

QString resultTerm(CheckTerms terms) {
    const dsa::Edition& edition = dsa::editionOf(terms.rules);
    const char* const term =
        terms.on == CheckTerms::On::Spell ? edition.spellResultTerm : edition.resultTerm;
    return term != nullptr ? term : CheckText::tr("Points left");
}

QString resultText(CheckTerms terms, int result) {
    const dsa::Edition& edition = dsa::editionOf(terms.rules);
    const char* const pattern =
        terms.on == CheckTerms::On::Spell ? edition.spellResultPattern : edition.resultPattern;
    return pattern != nullptr ? QString(pattern).arg(result)
                              : CheckText::tr("%n points left", "%n point left", result);
}

QString talentPointsText(CheckTerms terms, int points) {
    if (dsa::editionOf(terms.rules).valueTerm == nullptr) {
        return CheckText::tr("%n points", "%n point", points);
    }
    // Each edition names the points after the value: FW has FP, and TaW has TaP.
    return countText(points) + ' ' + valueTerm(terms).chopped(1) + 'P';
}

QString modifierWord(dsa::Rules rules, int modifier) {
    if (modifier == 0) {
        return dsa::easingSign(rules) > 0 ? CheckText::tr("+ is easier")
                                          : CheckText::tr("+ is harder");
    }
    return dsa::easingSign(rules) * modifier > 0 ? CheckText::tr("easier")
                                                 : CheckText::tr("harder");
}

QString modifierText(dsa::Rules rules, int modifier) {
    return modifier == 0
               ? signedText(0)
               : QString("%1 (%2)").arg(signedText(modifier), modifierWord(rules, modifier));
}

QString outcomeText(CheckTerms terms, const dsa::CheckOutcome& outcome) {
    if (terms.on == CheckTerms::On::BadTrait) {
        //: The verdict on a bad trait (Schlechte Eigenschaft).
        return outcome.passed() ? CheckText::tr("It takes over") : CheckText::tr("Kept in check");
    }
    if (!outcome.passed()) {
        return outcome.isBotch() ? CheckText::tr("Botch") : CheckText::tr("Failed");
    }
    const QString word =
        outcome.isCritical() ? CheckText::tr("Critical success") : CheckText::tr("Passed");
    return terms.hasResult() ? word + ", " + resultText(terms, outcome.result) : word;
}

QString briefOutcomeText(CheckTerms terms, const dsa::CheckOutcome& outcome) {
    if (!outcome.passed() || !terms.hasResult()) {
        return outcomeText(terms, outcome);
    }
    const QString result = resultText(terms, outcome.result);
    //: A critical success in a narrow column; %1 is such as "QS 3".
    return outcome.isCritical() ? CheckText::tr("%1, critical").arg(result) : result;
}

QString numbersText(std::span<const int> numbers, QChar separator) {
    QStringList parts;
    for (const int number : numbers) {
        parts << countText(number);
    }
    return parts.join(separator);
}

} // namespace alea::app
