#pragma once

#include "engine/roulette/entry_list.h"

/// The first step in reading a list: text to rows of cells.
namespace alea::roulette::detail {

struct Row {
    int line = 0;
    /// The row as one name: its only cell, or else all of its text.
    std::string whole;
    /// Unquoted and tidied, without the empty ones at the end. There is at least one.
    std::vector<std::string> cells;

    /// Empty past the row's end.
    [[nodiscard]] std::string cell(std::size_t column) const {
        return column < cells.size() ? cells[column] : std::string();
    }
};

struct Sheet {
    char separator = ',';
    std::vector<Row> rows;
};

/// Finds the separator and splits at it, leaving out the rows and columns that are empty.
[[nodiscard]] Result<Sheet> splitRows(std::string_view text);

/// The text with each run of white space as one space, and none at its ends.
[[nodiscard]] std::string tidied(std::string_view text);

[[nodiscard]] std::unexpected<Message> refuseRow(const Row& row, const Message& cause);
[[nodiscard]] Message skippedHeading(const Row& row);

/// Adds an entry, unless its name or weight is bad or the wheel is full.
[[nodiscard]] Result<void> addEntry(EntryList& list, const Row& row, std::string name,
                                    const Result<int>& weight);

} // namespace alea::roulette::detail
