#include "app/sheet/check/check_text.h"

#include "app/common/text.h"
#include "engine/internal/dsa/edition.h"

#include <QCoreApplication>
#include <QLocale>

#include <algorithm>

namespace alea::app {
namespace {

struct CheckText {
    Q_DECLARE_TR_FUNCTIONS(alea::app::CheckText)
};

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

} // namespace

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
    return QString::fromStdString(hero::talentName(talent, heroLanguage()));
}

QString conditionText(hero::ConditionLevel level) {
    constexpr std::array kNumerals{"0", "I", "II", "III", "IV"};
    const int shown = std::clamp(level.level, 0, hero::kConditionRange.max);
    return conditionName(level.condition) + u'\u00A0' + kNumerals[static_cast<std::size_t>(shown)];
}

QString valueTerm(dsa::Rules rules) {
    const char* const term = dsa::editionOf(rules).valueTerm;
    //: A talent's value.
    return term != nullptr ? term : CheckText::tr("Value");
}

QString resultTerm(dsa::Rules rules) {
    const char* const term = dsa::editionOf(rules).resultTerm;
    return term != nullptr ? term : CheckText::tr("Points left");
}

QString resultText(dsa::Rules rules, int result) {
    const char* const pattern = dsa::editionOf(rules).resultPattern;
    return pattern != nullptr ? QString(pattern).arg(result)
                              : CheckText::tr("%n points left", "%n point left", result);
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

QString outcomeText(dsa::Rules rules, const dsa::CheckOutcome& outcome, bool namesResult) {
    if (!outcome.passed()) {
        return outcome.isBotch() ? CheckText::tr("Botch") : CheckText::tr("Failed");
    }
    const QString word =
        outcome.isCritical() ? CheckText::tr("Critical success") : CheckText::tr("Passed");
    return namesResult ? word + ", " + resultText(rules, outcome.result) : word;
}

QString numbersText(std::span<const int> numbers, QChar separator) {
    QStringList parts;
    for (const int number : numbers) {
        parts << countText(number);
    }
    return parts.join(separator);
}

} // namespace alea::app
