#pragma once

#include <QString>

#include <vector>

namespace alea::app {

enum class SheetPage { Talents, Combat, Magic, Traits, Gear, Notes };

/// A line on a page of the sheet.
struct Entry {
    enum class Kind { Talent, Attribute, FreeCheck, Trait, Derived, Item, Coin, Fact, Note };

    Kind kind = Kind::FreeCheck;
    /// A place in the hero's list of such things, an enumerator, or a line of the notes.
    std::size_t index = 0;

    friend bool operator==(const Entry&, const Entry&) = default;
};

struct EntryGroup {
    QString title;
    std::vector<Entry> entries;
};

} // namespace alea::app
