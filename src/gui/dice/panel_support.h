#pragma once

#include <QColor>

class QComboBox;

// What the panels of the Dice tab share.
namespace alea::gui {

/// The colour of the formula at that place in a comparison.
[[nodiscard]] QColor formulaColour(int index);

/// Fills a list of the dialects, or renames them after a change of language.
void nameDialects(QComboBox* box);

} // namespace alea::gui
