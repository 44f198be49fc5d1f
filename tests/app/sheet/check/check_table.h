#pragma once

#include "app/sheet/check/checks.h"
#include "engine/hero/new_hero.h"
#include "support/qt.h"

namespace alea::test {

/// The checks of a library's one hero, whose first talent is Climbing at 12/13/14 with 7.
class CheckTable {
public:
    explicit CheckTable(dsa::Rules rules) {
        change([rules](hero::Hero& hero) {
            hero.name = "Alrik";
            hero.rules = rules;
            hero.fate = {3, 3};
        });
    }

    [[nodiscard]] const hero::Hero& hero() const { return *library.current(); }

    void change(const std::function<void(hero::Hero&)>& edit) {
        hero::Hero edited = hero();
        edit(edited);
        library.replaceCurrent(edited, {});
    }

    /// Adds or edits another hero, and goes back to the current one.
    void put(const app::HeroId& id, const hero::Hero& other) {
        library.change({{library.currentId(), library.current()},
                        {id, std::make_shared<const hero::Hero>(other)}},
                       {});
    }

    void undo() { library.undoStack().undo(); }

    Home home;
    app::HeroLibrary library{home.context()};
    app::Checks checks{home.context(), library};
};

} // namespace alea::test
