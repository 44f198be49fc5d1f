#include "gui/window/places.h"

#include "app/common/text.h"
#include "support/hero_files.h"
#include "support/qt.h"

#include <QAbstractButton>
#include <QAction>
#include <QTest>

namespace alea::gui {
namespace {

void chooseSegment(MainWindow& window, const char* control, int index) {
    for (const QWidget* each : window.findChildren<QWidget*>(control)) {
        if (each->isVisible() && each->inherits("alea::gui::SegmentedControl")) {
            each->findChildren<QAbstractButton*>().at(index)->click();
            return;
        }
    }
    throw std::runtime_error(std::string("not in sight: ") + control);
}

template <int kView>
void justSpin(MainWindow& window) {
    chooseSegment(window, "mode", 1);
    chooseSegment(window, "view", kView);
}

template <int kPage>
void dicePage(MainWindow& window) {
    chooseSegment(window, "pages", kPage);
}

void openedGame(MainWindow& window) {
    chooseSegment(window, "mode", 0);
    test::type("abra o jogo!");
}

void combatPage(MainWindow& window) {
    window.importFiles({app::fromPath(test::heroFixturePath("optolith_fighter.json"))});
    QTest::keyClick(QApplication::focusWidget(), Qt::Key_Escape);
    QTest::keyClick(&window, Qt::Key_B, Qt::ControlModifier);
    QTest::keyClick(&window, Qt::Key_F, Qt::ControlModifier | Qt::ShiftModifier);
    test::type("Wolf\t2\n");
    window.activateWindow();
    std::ignore = QTest::qWaitForWindowActive(&window);
}

void gameMastersTable(MainWindow& window) {
    if (QAction* action = test::child<QAction>(window, "tableAction"); !action->isChecked()) {
        action->trigger();
    }
}

void fightAtTheTable(MainWindow& window) {
    if (window.findChild<QWidget*>("strikeDice") == nullptr) {
        combatPage(window);
    }
    gameMastersTable(window);
    chooseSegment(window, "tableSwitch", 1);
}

} // namespace

void Place::visit(MainWindow& window) const {
    window.showPage(tab);
    QApplication::processEvents();
    go(window);
    QTest::qWait(50);
}

const std::vector<Place>& allPlaces() {
    using enum HelpTopic;
    const auto stay = [](MainWindow&) {};
    static const std::vector<Place> kPlaces{
        {"game", Page::Roulette, Game, stay},
        {"opened game", Page::Roulette, Game, openedGame},
        {"entries", Page::Roulette, JustSpin, justSpin<0>},
        {"entries as text", Page::Roulette, JustSpin, justSpin<1>},
        {"winners", Page::Roulette, JustSpin, justSpin<2>},
        {"teams", Page::Roulette, JustSpin, justSpin<3>},
        {"odds", Page::Dice, Odds, stay},
        {"experiment", Page::Dice, Experiment, dicePage<1>},
        {"sweep", Page::Dice, Sweep, dicePage<2>},
        {"program", Page::Dice, Program, dicePage<3>},
        {"talents", Page::Sheet, Sheet, stay},
        {"combat", Page::Sheet, Combat, combatPage},
        {"table", Page::Sheet, Table, gameMastersTable},
        {"fight", Page::Sheet, Table, fightAtTheTable},
    };
    return kPlaces;
}

} // namespace alea::gui
