#pragma once

#include "app/sheet/hero_editor.h"
#include "app/sheet/pages/entry.h"

// What a player can do to an entry of the sheet without a form.
namespace alea::app {

/// In play only amounts change, since money and arrows are spent there.
[[nodiscard]] bool takesValue(const hero::Hero& hero, Entry entry, bool editing);
/// Amounts take "-7" and "+3" too. A derived value left blank goes back to the rules.
[[nodiscard]] Result<void> enterValue(HeroEditor editor, Entry entry, const QString& text);

/// Talents, traits and gear have a form, and can be removed.
[[nodiscard]] bool hasForm(Entry entry);
void removeEntry(HeroEditor editor, Entry entry);
void toggleUse(HeroEditor editor, Entry item);

} // namespace alea::app
