#pragma once

namespace alea::app {
struct PaperSheet;
}

namespace alea::gui {

class Paper;

/// Paints a sheet to play from, on as many pages as the hero needs. Lines for notes fill the last.
void paintSheet(const app::PaperSheet& sheet, Paper& paper);

} // namespace alea::gui
