#pragma once

#include "app/sheet/pages/entry.h"
#include "engine/hero/hero.h"

#include <QStringList>

// An entry of the sheet in words, for the window and for paper.
namespace alea::app {

struct EntryText {
    QString name;
    /// "COU/AGI/STR", for a column that has the room.
    QString check{};
    /// "8 AsP" or "in the backpack".
    QString detail{};
    QString value{};
    /// For what can be worn or held.
    std::optional<bool> inUse{};
};

[[nodiscard]] QString entryName(const hero::Hero& hero, Entry entry);
[[nodiscard]] EntryText entryText(const hero::Hero& hero, Entry entry);
/// The whole name, and what the line has no room for.
[[nodiscard]] QString entryTip(const hero::Hero& hero, Entry entry);
/// All that a search may know an entry by.
[[nodiscard]] QString searchedText(const hero::Hero& hero, Entry entry);

[[nodiscard]] QStringList noteLines(const hero::Hero& hero);

/// Whether a trait's level is a value to roll against, which stands apart from its name.
[[nodiscard]] bool hasOwnValue(const hero::Trait& trait);

} // namespace alea::app
