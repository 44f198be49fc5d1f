#pragma once

#include "app/check/check_controller.h"
#include "engine/hero/new_hero.h"
#include "support/qt.h"

namespace alea::test {

/// A controller with an owner that keeps each state of the hero, as an undo stack does.
/// The hero's first talent is Climbing at 12/13/14 with 7.
class CheckTable {
public:
    explicit CheckTable(dsa::Rules rules) : checks(home.context()) {
        hero::Hero hunter = hero::exampleHero("Alrik");
        hunter.rules = rules;
        hunter.fate = {3, 3};
        put(hunter);
        checks.selectTalent(hunter.talents.front().id);
        QObject::connect(&checks, &app::CheckController::heroEdited, &checks,
                         [this](const hero::Hero& edited) { put(edited); });
    }

    [[nodiscard]] const hero::Hero& hero() const { return *states_.back(); }

    void change(const std::function<void(hero::Hero&)>& edit) {
        hero::Hero edited = hero();
        edit(edited);
        put(edited);
    }

    void undo() {
        states_.pop_back();
        checks.setHero("alrik", states_.back());
    }

    Home home;
    app::CheckController checks;

private:
    void put(const hero::Hero& hero) {
        states_.push_back(std::make_shared<const hero::Hero>(hero));
        checks.setHero("alrik", states_.back());
    }

    std::vector<app::CheckController::SharedHero> states_;
};

} // namespace alea::test
