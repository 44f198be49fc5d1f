#pragma once

class QPagedPaintDevice;

namespace alea::app {
struct ChanceSheet;
}

namespace alea::gui {

/// Paints the sheet in black and grey, on as many pages as it needs. The 59 talents of DSA 5 fit on
/// one of A4. False if the device does not take them.
bool paintSheet(const app::ChanceSheet& sheet, QPagedPaintDevice& device);

} // namespace alea::gui
