#pragma once

#include "engine/roulette/named_wheel.h"

/// Entries as people paste them or spreadsheets save them.
namespace alea::roulette {

inline constexpr int kMaxListMegabytes = 2;

struct EntryList {
    std::vector<Entry> entries;
    /// What was assumed on the way, such as a line taken for a header.
    std::vector<Message> notes;
};

/// Reads one name a line; or a name and a weight in either order, parted by a tab, semicolon or
/// comma; or a table of faces such as "1-3 Wolves". The entries always make a wheel.
/// An ambiguous or bad line is refused by its number.
[[nodiscard]] Result<EntryList> readList(std::string_view bytes);

/// The plainest text that readList() gives these names and weights for.
[[nodiscard]] std::string writeList(const std::vector<Entry>& entries);

} // namespace alea::roulette
