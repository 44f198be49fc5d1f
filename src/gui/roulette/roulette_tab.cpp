#include "gui/roulette/roulette_tab.h"

namespace alea::gui {

RouletteTab::RouletteTab(app::Context& /*context*/, QWidget* parent) : Tab(parent) {}

} // namespace alea::gui
