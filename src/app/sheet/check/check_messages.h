#pragma once

#include "engine/text/message.h"

#include <QtGlobal>

// What the form itself refuses. The rules' refusals come from the engine.
namespace alea::app::refusal {

inline constexpr Template kPickATalent{"check", QT_TRANSLATE_NOOP("check", "Pick a talent.")};
inline constexpr Template kOpponentsDice{"check",
                                         QT_TRANSLATE_NOOP("check", "The opponent's dice: %1")};
inline constexpr Template kNoRoutine{
    "check", QT_TRANSLATE_NOOP("check", "The rules allow no routine for this check.")};
inline constexpr Template kNothingToReroll{
    "check", QT_TRANSLATE_NOOP("check", "There is nothing to re-roll now.")};
inline constexpr Template kNothingToPay{"check",
                                        QT_TRANSLATE_NOOP("check", "There is nothing to pay now.")};
inline constexpr Template kTheExtraDie{"check", QT_TRANSLATE_NOOP("check", "The face of the d6")};
inline constexpr Template kCumulativeIsOver{
    "check", QT_TRANSLATE_NOOP("check", "This check is over. Start it again to go on.")};

} // namespace alea::app::refusal
