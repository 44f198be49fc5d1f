#include "gui/dice/dice_tab.h"

namespace alea::gui {

DiceTab::DiceTab(app::Context& /*context*/, QWidget* parent) : Tab(parent) {}

} // namespace alea::gui
