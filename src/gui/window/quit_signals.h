#pragma once

namespace alea::gui {

/// Ends the event loop on SIGTERM, SIGINT and SIGHUP, so that a logout or Ctrl+C saves the last
/// edit.
void quitOnSignals();

} // namespace alea::gui
