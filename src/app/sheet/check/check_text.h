#pragma once

#include "engine/dsa/verdict.h"
#include "engine/hero/hero_state.h"
#include "engine/hero/names.h"

#include <QString>

#include <span>

// The terms of checks, in each edition's own words and the language of the moment.
namespace alea::app {

/// Decides on the words for a check: a spell of 4.1 has a ZfW, and an attribute check no result.
struct CheckTerms {
    enum class On { Talent, Spell, Attribute, BadTrait };

    dsa::Rules rules = dsa::Rules::Basic;
    On on = On::Talent;

    [[nodiscard]] bool hasResult() const { return on == On::Talent || on == On::Spell; }
    /// A bad trait that passes takes over.
    [[nodiscard]] bool isGood(const dsa::CheckOutcome& outcome) const {
        return outcome.passed() != (on == On::BadTrait);
    }
};

/// Null stands for a free check.
[[nodiscard]] CheckTerms termsOf(dsa::Rules rules, const hero::Talent* talent);

[[nodiscard]] hero::Language heroLanguage();
[[nodiscard]] QString abbreviationText(dsa::Attribute attribute);
[[nodiscard]] QString attributeText(dsa::Attribute attribute);
[[nodiscard]] QString talentText(const hero::Talent& talent);

[[nodiscard]] QString conditionName(hero::Condition condition);
/// "Pain II".
[[nodiscard]] QString conditionText(hero::ConditionLevel level);

/// "Value", "TaW", "ZfW" or "FW".
[[nodiscard]] QString valueTerm(CheckTerms terms);
/// "Points left", "TaP*", "ZfP*" or "QS".
[[nodiscard]] QString resultTerm(CheckTerms terms);
/// "3 points left", "3 TaP*" or "QS 3".
[[nodiscard]] QString resultText(CheckTerms terms, int result);
/// What pays for the dice: "7 points", "7 TaP" or "7 FP".
[[nodiscard]] QString talentPointsText(CheckTerms terms, int points);

/// "easier" or "harder"; for 0, which way a positive modifier goes.
[[nodiscard]] QString modifierWord(dsa::Rules rules, int modifier);
/// "+2 (easier)".
[[nodiscard]] QString modifierText(dsa::Rules rules, int modifier);

/// "Passed, QS 2", "Failed" or "Botch".
[[nodiscard]] QString outcomeText(CheckTerms terms, const dsa::CheckOutcome& outcome);

/// The same for a narrow column, where a plain pass is its result alone: "QS 2".
[[nodiscard]] QString briefOutcomeText(CheckTerms terms, const dsa::CheckOutcome& outcome);

/// "12/13/14", or with another separator.
[[nodiscard]] QString numbersText(std::span<const int> numbers, QChar separator = '/');

} // namespace alea::app
