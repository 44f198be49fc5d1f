#pragma once

namespace alea::app {
struct ChanceSheet;
}

namespace alea::gui {

class Paper;

/// Paints the table of odds from the top of a page. The 59 talents of DSA 5 fit on one of A4.
void paintChances(const app::ChanceSheet& sheet, Paper& paper);

} // namespace alea::gui
