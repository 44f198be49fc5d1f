#pragma once

#include <QColor>

class QComboBox;
class QWidget;

// What the panels of the Dice tab share.
namespace alea::gui {

/// The colour of the formula at that place in a comparison.
[[nodiscard]] QColor formulaColour(int index);

/// Fills a list of the dialects, or renames them after a change of language.
void nameDialects(QComboBox* box);

/// Sets up the number boxes of a panel whose controller judges what is typed.
void passNumbersOn(const QWidget* panel);

} // namespace alea::gui
