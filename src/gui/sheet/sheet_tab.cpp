#include "gui/sheet/sheet_tab.h"

namespace alea::gui {

SheetTab::SheetTab(app::Context& /*context*/, QWidget* parent) : Tab(parent) {}

void SheetTab::importFiles(const QStringList& /*paths*/) {}

void SheetTab::chooseFilesToImport() {}

} // namespace alea::gui
