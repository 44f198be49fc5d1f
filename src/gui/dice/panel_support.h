#pragma once

#include <QColor>
#include <QImage>
#include <QList>

class QComboBox;
class QLabel;

// What the panels of the Dice tab share.
namespace alea::gui {

/// The colour of the formula at that place in a comparison.
[[nodiscard]] QColor formulaColour(int index);

/// A label that takes no room while it has nothing to say.
void showOrHide(QLabel* label, const QString& text);

/// Fills a list of the dialects, or renames them after a change of language.
void nameDialects(QComboBox* box);

/// Pictures of one sharpness side by side under a title, so that an export explains itself.
[[nodiscard]] QImage titledPicture(const QString& title, const QList<QImage>& parts);

} // namespace alea::gui
