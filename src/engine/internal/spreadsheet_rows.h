#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace alea::internal {

struct SpreadsheetRow {
    /// Where it starts in the text, from 1.
    std::int64_t line = 1;
    /// Without their quotes and the spaces around them.
    std::vector<std::string> cells;
};

/// Cuts text as spreadsheets save it, with any line ends, and passes on each row that is not a
/// blank line for as long as `take` gives true.
void forEachRow(std::string_view text, char separator,
                const std::function<bool(const SpreadsheetRow&)>& take);

} // namespace alea::internal
