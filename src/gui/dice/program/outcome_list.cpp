#include "gui/dice/program/outcome_list.h"

#include "app/dice/dice_text.h"
#include "app/dice/program/program_text.h"

#include <QHeaderView>

namespace alea::gui {

OutcomeList::OutcomeList(QWidget* parent) : QTableView(parent) {
    styleTable(this);
    setFrameShape(QFrame::NoFrame);
    setModel(&model_);
    horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
}

void OutcomeList::showOutcomes(const app::SharedProgramPlot& plot) {
    using app::ProgramText;
    const app::ProgramOutput* output = plot->loneOutput();
    if (output == nullptr) {
        model_.setTable({});
        return;
    }
    // The plot keeps its output alive.
    const auto cell = [plot, output](int row, int column) {
        const Outcome outcome = output->odds->outcomes()[static_cast<std::size_t>(row)];
        return column == 0 ? output->nameOf(outcome)
                           : app::DiceText::telling(output->odds->chance(
                                 static_cast<Comparison>(column - 1), outcome));
    };
    model_.setTable({QStringList(ProgramText::tr("Outcome")) + ProgramText::views().first(3),
                     static_cast<int>(output->odds->size()), cell});
}

} // namespace alea::gui
