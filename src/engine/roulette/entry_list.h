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

/// Reads names, weights or a table of faces in the likeliest way; docs/roulette.md has the forms.
/// The entries always make a wheel. A doubt gets a note, and a bad line is refused by its number.
[[nodiscard]] Result<EntryList> readList(std::string_view bytes);

/// The plainest text that readList() gives these names and weights for.
[[nodiscard]] std::string writeList(const std::vector<Entry>& entries);

} // namespace alea::roulette
