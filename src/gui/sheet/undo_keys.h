#pragma once

class QWidget;

namespace alea::gui {

/// A text field keeps the keys of undo and redo to itself, and the focus is nearly always in one.
/// Within `area` they go to the menu's actions, unless the field holds typing to take back.
void passUndoKeysToMenu(QWidget* area);

} // namespace alea::gui
