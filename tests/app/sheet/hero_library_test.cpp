#include "app/sheet/sheet.h"
#include "engine/hero/hero_file.h"
#include "engine/hero/new_hero.h"
#include "support/qt.h"

#include <gmock/gmock.h>

namespace alea::app {
namespace {

using testing::ElementsAre;

std::vector<hero::Hero> heroesIn(const HeroLibrary& library) {
    std::vector<hero::Hero> heroes;
    for (const HeroId& id : library.ids()) {
        heroes.push_back(*library.find(id));
    }
    return heroes;
}

std::vector<std::string> namesIn(const HeroLibrary& library) {
    std::vector<std::string> names;
    for (const hero::Hero& hero : heroesIn(library)) {
        names.push_back(hero.name);
    }
    return names;
}

class Library : public testing::Test {
protected:
    HeroEditor editor() { return HeroEditor(library); }

    test::Home home;
    HeroLibrary library{home.context()};
    PlayController play{home.context(), library};
};

TEST_F(Library, StartsWithTheHunterAndNothingToUndo) {
    EXPECT_THAT(heroesIn(library), ElementsAre(hero::exampleHero("Hunter")));
    EXPECT_EQ(library.undoName(), "");
}

TEST_F(Library, UndoesAndRedoesEveryKindOfEdit) {
    hero::Talent own;
    own.name = "Juggling";
    const std::vector<std::function<void()>> edits{
        [&] { editor().rename("Alrik"); },
        [&] { editor().setRules(dsa::Rules::Dsa5); },
        [&] { editor().setAttribute(dsa::Attribute::Agility, 15); },
        [&] { editor().setTemporaryChange(dsa::Attribute::Agility, -2); },
        [&] { editor().clearTemporaryChanges(); },
        [&] { EXPECT_TRUE(play.changePoints(library.currentId(), hero::Pool::Fate, "-1")); },
        [&] { play.refillFate({library.currentId()}); },
        [&] { editor().setConditions({.encumbrance = 2, .pain = 1}); },
        [&] { editor().saveTalent(own); },
        [&] { editor().setTalentValue("TAL_3", 9); },
        [&] { editor().toggleFavourite("TAL_3"); },
        [&] { editor().removeTalent("TAL_4"); },
        [&] { editor().setDerived(hero::Derived::Dodge, 9); },
        [&] { editor().saveItem(0, {.name = "Rope"}); },
        [&] { editor().setPurse({5, 0, 0, 0}); },
        [&] { editor().setNotes("Owes Bosper"); },
        [&] { editor().duplicate(); },
        [&] { editor().create(dsa::Rules::Dsa41); },
        [&] { library.removeCurrent({}); },
    };
    std::vector<std::vector<hero::Hero>> states{heroesIn(library)};
    for (const auto& edit : edits) {
        edit();
        ASSERT_NE(heroesIn(library), states.back()) << "edit " << states.size();
        states.push_back(heroesIn(library));
    }
    for (std::size_t step = edits.size(); step-- > 0;) {
        library.undoStack().undo();
        ASSERT_EQ(heroesIn(library), states[step]) << "undo " << step;
    }
    for (std::size_t step = 1; step <= edits.size(); ++step) {
        library.undoStack().redo();
        ASSERT_EQ(heroesIn(library), states[step]) << "redo " << step;
    }
}

TEST_F(Library, StepsOfOneNumberAreUndoneTogether) {
    for (const int value : {13, 14, 15}) {
        editor().setAttribute(dsa::Attribute::Courage, value);
    }
    editor().setAttribute(dsa::Attribute::Sagacity, 9);
    EXPECT_EQ(library.undoStack().count(), 2);
    library.undoStack().setIndex(0);
    EXPECT_EQ(editor().hero(), hero::exampleHero("Hunter"));
}

TEST_F(Library, AnEditThatChangesNothingIsNoStep) {
    editor().rename("  ");
    editor().setAttribute(dsa::Attribute::Courage, 12);
    EXPECT_FALSE(play.changePoints(library.currentId(), hero::Pool::Life, "many"));
    EXPECT_EQ(library.undoStack().count(), 0);
}

TEST_F(Library, UndoShowsTheHeroThatItChanges) {
    const HeroId hunter = library.currentId();
    editor().create(dsa::Rules::Basic);
    editor().setAttribute(dsa::Attribute::Courage, 14);
    library.select(hunter);
    library.undoStack().undo();
    EXPECT_EQ(editor().hero().name, "New hero");
    library.undoStack().undo();
    EXPECT_EQ(library.currentId(), hunter);
}

TEST_F(Library, TheHunterReplacesTheLastHeroUntilUndo) {
    editor().rename("Alrik");
    library.removeCurrent({});
    EXPECT_THAT(namesIn(library), ElementsAre("Hunter"));
    library.undoStack().undo();
    EXPECT_THAT(namesIn(library), ElementsAre("Alrik"));
}

TEST_F(Library, ACopyHasItsOwnNameAndNoTieToAnImportedFile) {
    hero::Hero imported = hero::newHero("älrik", dsa::Rules::Dsa5);
    imported.origin = "optolith:H_1";
    library.add(imported, {[] { return QString("Import"); }});
    editor().duplicate();
    EXPECT_EQ(editor().hero().origin, "");
    EXPECT_THAT(namesIn(library), ElementsAre("älrik", "älrik 2", "Hunter"));
}

TEST_F(Library, ExportsAFileThatReadsBack) {
    const test::TemporaryFolder folder;
    ASSERT_TRUE(editor().exportTo(folder.path() / "Jäger.alea"));
    EXPECT_EQ(hero::readHero(test::contentOf(folder.path() / "Jäger.alea")).value(),
              editor().hero());
    EXPECT_FALSE(editor().exportTo(folder.path() / "missing" / "x.alea"));
}

} // namespace
} // namespace alea::app
