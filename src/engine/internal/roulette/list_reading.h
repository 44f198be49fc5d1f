#pragma once

#include "engine/roulette/entry_list.h"

#include <algorithm>

/// A list in three steps, so that the user can correct the second: cut, guess, read.
namespace alea::roulette {

struct ListRow {
    int line = 0;
    /// The row as one name.
    std::string whole = {};
    /// Without the empty ones at the end. There is at least one.
    std::vector<std::string> cells;
    bool hasQuotes = false;

    [[nodiscard]] std::string cell(std::size_t column) const {
        return column < cells.size() ? cells[column] : std::string();
    }
};

struct ListTable {
    /// Markup is what sets these apart, so they are never entries. They may name the dice.
    std::vector<ListRow> titles;
    std::vector<ListRow> rows;
    /// ':' where a number was split off each line, and ' ' where the cut is doubtful: "Wolves 3".
    char separator = ',';
    /// Markdown says so.
    bool hasHeader = false;
    std::vector<Message> notes = {};

    [[nodiscard]] std::size_t columns() const {
        return std::ranges::max(rows, {}, [](auto& row) { return row.cells.size(); }).cells.size();
    }
};

enum class Chances { Equal, Weights, Faces };

struct ListReading {
    /// How many rows stand above the entries. The last of them is the header.
    std::size_t headRows = 0;
    /// None takes each row whole.
    std::vector<std::size_t> nameColumns = {};
    Chances chances = Chances::Equal;
    std::size_t chanceColumn = 0;
    /// The formula that rolls the faces. Without one they are equally likely.
    std::string dice = {};
};

struct ListGuess {
    ListReading reading;
    /// Where another reading was as likely.
    std::vector<Message> doubts = {};
};

[[nodiscard]] Result<ListTable> cutList(std::string_view bytes);
[[nodiscard]] ListGuess guessReading(const ListTable& table);
/// Refuses a bad row by its line. The entries may be too few for a wheel of their own.
[[nodiscard]] Result<EntryList> readAs(const ListTable& table, const ListGuess& guess);

} // namespace alea::roulette
