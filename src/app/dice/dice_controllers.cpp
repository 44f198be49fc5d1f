#include "app/dice/dice_controllers.h"

#include "engine/internal/program/carry_over.h"

namespace alea::app {

QString DiceControllers::title() {
    return dice.view().page == DicePage::Program ? programs().current.title()
                                                 : DiceText::title(dice.setup());
}

DiceText::Caption DiceControllers::caption() {
    const DicePage page = dice.view().page;
    return page == DicePage::Program ? DiceText::Caption{title(), {}}
                                     : DiceText::caption(dice.scenario(), page);
}

void DiceControllers::openProgramFile(const QString& path) {
    programs().current.openFile(path);
    dice.setPage(DicePage::Program);
}

void DiceControllers::openAsProgram() {
    std::optional<std::string> typed;
    for (int index = 0; index < dice.count() && !typed; ++index) {
        typed = dice.odds().formula(index).error() ? program::programIn(dice.entry(index).formula)
                                                   : std::nullopt;
        // It has found its place, and would only be refused where it is.
        if (typed) {
            dice.count() > 1 ? dice.removeEntry(index) : dice.returnToSliders();
        }
    }
    programs().current.open(
        {typed ? "" : dice.setup().name, typed ? *typed : program::programOf(dice.scenario())},
        typed.has_value());
    dice.setPage(DicePage::Program);
}

} // namespace alea::app
