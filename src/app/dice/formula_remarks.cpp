#include "app/dice/formula_remarks.h"

#include "app/dice/dice_controller.h"
#include "app/dice/dice_text.h"
#include "engine/internal/program/carry_over.h"

namespace alea::app {
namespace {

struct Remarks {
    Q_DECLARE_TR_FUNCTIONS(Remarks)
};

QString about(const DiceController& dice, int index, const Message& message) {
    const QString text = DiceText::shortened(toText(message), DiceText::kLongestMessage);
    return dice.count() == 1 ? text : Remarks::tr("Formula %1: %2").arg(index + 1).arg(text);
}

} // namespace

FormulaRemarks remarksOn(const DiceController& dice) {
    if (const auto& refusal = dice.refusal()) {
        return {toText(*refusal), true};
    }
    QStringList notes;
    for (int offset = 0; offset < dice.count(); ++offset) {
        const int index = (dice.current() + offset) % dice.count();
        const LiveFormula& live = dice.odds().formula(index);
        if (const auto& error = live.error()) {
            if (program::programIn(dice.entry(index).formula)) {
                return {.reading = about(dice, index, *error), .isError = true, .isProgram = true};
            }
            const bool isBound =
                dice.scenario().optionsFor(dice.entry(index)).parameter.has_value();
            const QString hint =
                dice::hasSeveralNames(dice.entry(index))
                    ? ' ' + Remarks::tr("A sweep varies one name, so write numbers for the others.")
                    : QString();
            return {.reading = about(dice, index, *error) + hint,
                    .isError = true,
                    .nameToSweep = isBound ? "" : dice::variableIn(dice.entry(index)).value_or("")};
        }
        for (const Message& note : live.formula().value().notes()) {
            notes.append(about(dice, index, note));
        }
    }
    // The note comes and goes while the dice are dragged, so it takes room that is there anyway.
    const auto& moved = dice.report() ? dice.report()->target.moved : std::nullopt;
    if (moved && dice.slidersApply()) {
        return {toText(*moved), false, notes.join('\n')};
    }
    if (moved) {
        notes.append(toText(*moved));
    }
    return {toText(dice.odds().formula(dice.current()).formula().value().reading()), false,
            notes.join('\n')};
}

} // namespace alea::app
