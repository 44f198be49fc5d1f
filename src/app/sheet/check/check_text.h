#pragma once

#include "engine/dsa/verdict.h"
#include "engine/hero/hero_state.h"
#include "engine/hero/names.h"

#include <QString>

#include <span>

// The terms of checks, in each edition's own words and the language of the moment.
namespace alea::app {

[[nodiscard]] hero::Language heroLanguage();
[[nodiscard]] QString abbreviationText(dsa::Attribute attribute);
[[nodiscard]] QString attributeText(dsa::Attribute attribute);
[[nodiscard]] QString talentText(const hero::Talent& talent);

/// "Pain II".
[[nodiscard]] QString conditionText(hero::ConditionLevel level);

/// "Value", "TaW" or "FW".
[[nodiscard]] QString valueTerm(dsa::Rules rules);
/// "Points left", "TaP*" or "QS".
[[nodiscard]] QString resultTerm(dsa::Rules rules);
/// "3 points left", "3 TaP*" or "QS 3".
[[nodiscard]] QString resultText(dsa::Rules rules, int result);

/// "easier" or "harder"; for 0, which way a positive modifier goes.
[[nodiscard]] QString modifierWord(dsa::Rules rules, int modifier);
/// "+2 (easier)".
[[nodiscard]] QString modifierText(dsa::Rules rules, int modifier);

/// "Passed, QS 2", "Failed" or "Botch". An attribute check has no result to name.
[[nodiscard]] QString outcomeText(dsa::Rules rules, const dsa::CheckOutcome& outcome,
                                  bool namesResult = true);

/// "12/13/14", or with another separator.
[[nodiscard]] QString numbersText(std::span<const int> numbers, QChar separator = '/');

} // namespace alea::app
