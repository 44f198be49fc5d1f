#include "app/sheet/pages/column_flow.h"

#include <algorithm>

namespace alea::app {
namespace {

/// Columns of at most `length` lines. A group is split only if it is longer than `longestWhole`.
std::vector<FlowColumn> flowWithin(const std::vector<EntryGroup>& groups, std::size_t length,
                                   std::size_t longestWhole) {
    // A title keeps its first entries with it.
    constexpr std::size_t kFewestLines = 3;
    std::vector<FlowColumn> columns(1);
    for (std::size_t group = 0; group < groups.size(); ++group) {
        const std::size_t lines = groups[group].entries.size() + 1;
        const std::size_t together = lines <= longestWhole ? lines : std::min(lines, kFewestLines);
        if (!columns.back().empty() && columns.back().size() + together > length) {
            columns.emplace_back();
        }
        columns.back().push_back({group, std::nullopt});
        for (const Entry entry : groups[group].entries) {
            if (columns.back().size() >= length) {
                columns.push_back({{group, std::nullopt}});
            }
            columns.back().push_back({group, entry});
        }
    }
    return columns;
}

} // namespace

std::vector<FlowColumn> flowIntoColumns(const std::vector<EntryGroup>& groups, int columns,
                                        int linesInSight) {
    constexpr std::size_t kShortestColumn = 4;
    const auto count = static_cast<std::size_t>(std::max(1, columns));
    std::size_t lines = 0;
    for (const EntryGroup& group : groups) {
        lines += group.entries.size() + 1;
    }
    const std::size_t even = std::max(kShortestColumn, (lines + count - 1) / count);
    const std::size_t bearable =
        std::max(even + 2, static_cast<std::size_t>(std::max(0, linesInSight)));
    for (std::size_t length = even; length <= bearable; ++length) {
        if (auto whole = flowWithin(groups, length, length);
            whole.size() <= count && std::ranges::all_of(groups, [length](const auto& group) {
                return group.entries.size() < length;
            })) {
            return whole;
        }
    }
    for (std::size_t length = even;; ++length) {
        if (auto split = flowWithin(groups, length, kShortestColumn); split.size() <= count) {
            return split;
        }
    }
}

} // namespace alea::app
