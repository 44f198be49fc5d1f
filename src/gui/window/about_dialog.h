#pragma once

class QWidget;

namespace alea::gui {

/// Shows the version, the licence and the credits, until the user closes them.
void showAbout(QWidget* parent);

} // namespace alea::gui
