#pragma once

#include "app/sheet/check/check_inputs.h"
#include "app/sheet/pages/entry.h"

// Which entries stand on which page of the sheet.
namespace alea::app {

/// Those that have something to show. While editing, also those that the rules let the player fill.
[[nodiscard]] std::vector<SheetPage> pagesOf(const hero::Hero& hero, bool editing);

/// None of them is empty.
[[nodiscard]] std::vector<EntryGroup> groupsOn(SheetPage page, const hero::Hero& hero,
                                               bool editing);

/// What fits on any page, the best first.
[[nodiscard]] std::vector<Entry> searchEntries(const hero::Hero& hero, const QString& words);

[[nodiscard]] SheetPage pageOf(const hero::Hero& hero, Entry entry);

/// Nothing for an entry that is not rolled.
[[nodiscard]] std::optional<Subject> subjectOf(const hero::Hero& hero, Entry entry);
/// Nothing for a talent or trait that the hero lacks.
[[nodiscard]] std::optional<Entry> entryOf(const hero::Hero& hero, const Subject& subject);

} // namespace alea::app
