#pragma once

#include "app/sheet/print/paper_sheet.h"

namespace alea::gui {

class Paper;

inline constexpr double kBlockTitleHeight = 7;

void paintBlockTitle(const QRectF& box, const QString& title, Paper& paper);

/// Sets the blocks in columns from where the page is free. Those of the last page end level.
void paintInColumns(const app::PaperSheet::Part& part, Paper& paper);

} // namespace alea::gui
