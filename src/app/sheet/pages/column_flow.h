#pragma once

#include "app/sheet/pages/entry.h"

#include <optional>

namespace alea::app {

/// A line of a column: the title of a group, or one of its entries.
struct FlowLine {
    std::size_t group = 0;
    std::optional<Entry> entry;
};

using FlowColumn = std::vector<FlowLine>;

/// Sets groups into at most `columns` columns of about one length, as a newspaper does. A group
/// stays whole unless that would make the columns longer than both an even split and
/// `linesInSight`.
[[nodiscard]] std::vector<FlowColumn> flowIntoColumns(const std::vector<EntryGroup>& groups,
                                                      int columns, int linesInSight);

} // namespace alea::app
