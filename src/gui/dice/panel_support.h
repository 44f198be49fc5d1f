#pragma once

#include <QColor>

class QComboBox;
class QWidget;

// What the panels of the Dice tab share.
namespace alea::gui {

/// The colour of the formula at that place in a comparison.
[[nodiscard]] QColor formulaColour(int index);

/// The same for text, which needs more contrast than a bar.
[[nodiscard]] QColor formulaInk(int index);

/// What tells its line from the others without colour.
[[nodiscard]] Qt::PenStyle formulaDashes(int index);

/// Fills a list of the dialects, or renames them after a change of language.
void nameDialects(QComboBox* box);

/// Sets up the number boxes of a panel whose controller judges what is typed.
void passNumbersOn(const QWidget* panel);

} // namespace alea::gui
