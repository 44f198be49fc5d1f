#pragma once

namespace alea::gui {

/// Gives charts and painted widgets their roles. To Qt they are filler, which a reader passes over.
void describeToScreenReaders();

} // namespace alea::gui
