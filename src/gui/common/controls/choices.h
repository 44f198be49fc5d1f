#pragma once

#include <QStringList>

class QComboBox;
class QLineEdit;

namespace alea::gui {

/// Without a `current` item, the box keeps its choice for as long as the items stay the same.
void setItems(QComboBox* box, const QStringList& items, int current = -1);

/// Offers those of the names that hold what is typed.
void suggest(QLineEdit* field, QStringList names);

} // namespace alea::gui
