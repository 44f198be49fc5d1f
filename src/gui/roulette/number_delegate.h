#pragma once

#include "engine/text/numbers.h"

class QTableView;

namespace alea::gui {

/// Edits a column of whole numbers in a NumberBox, each step of which reaches the model at once.
void editAsNumbers(QTableView* table, int column, Range range);

} // namespace alea::gui
