#include "app/dice/examples.h"

#include <QCoreApplication>

namespace alea::app {
namespace {

class DiceExamples {
    Q_DECLARE_TR_FUNCTIONS(DiceExamples)

public:
    static std::vector<ExampleGroup> all() {
        return {{tr("Dungeons & Dragons"), dungeonsAndDragons()},
                {tr("Other games"), otherGames()},
                {tr("Classic puzzles"), puzzles()}};
    }

private:
    static dice::Entry named(const QString& name, const char* formula,
                             std::optional<Outcome> target = {}) {
        return {.formula = formula, .name = name.toStdString(), .target = target};
    }

    static dice::Setup atLeast(Outcome target, const QString& name,
                               std::vector<dice::Entry> entries) {
        return {name.toStdString(), std::move(entries), Comparison::AtLeast, target};
    }

    static std::vector<dice::Setup> dungeonsAndDragons() {
        return {
            atLeast(15, tr("Advantage and disadvantage"),
                    {named(tr("Advantage"), "2d20kh1"), named(tr("Plain roll"), "d20"),
                     named(tr("Disadvantage"), "2d20kl1")}),
            atLeast(10, tr("An attack with critical hits"),
                    {{"let r = d20 in if(r = 20, 4d6+3, if(r+5 >= 15, 2d6+3, 0))"}}),
            atLeast(15, tr("Ability scores"),
                    {named(tr("Best three of four"), "4d6kh3"), named(tr("Three dice"), "3d6")}),
            atLeast(10, tr("Greatsword against greataxe"),
                    {named(tr("Greatsword"), "2d6+3"), named(tr("Greataxe"), "1d12+3")}),
            atLeast(10, tr("Great Weapon Fighting"), {{"2d6ro<=2 + 3"}}),
        };
    }

    static std::vector<dice::Setup> otherGames() {
        return {
            atLeast(3, tr("Fate: four dice and a skill"), {{"4dF+2"}}),
            atLeast(4, tr("Savage Worlds: trait and wild die"), {{"{d8!!, d6!!}kh1"}}),
            atLeast(3, tr("World of Darkness: 10-again"), {{"7d10!cs>=8"}}),
            atLeast(4, tr("Shadowrun: hits"), {{"12d6cs>=5"}}),
            atLeast(4, tr("Blades in the Dark: the best die"), {{"3d6kh1"}}),
            atLeast(2, tr("Roll20: successes less ones"),
                    {{.formula = "6d10>6f1", .dialect = dice::Dialect::Roll20}}),
        };
    }

    static std::vector<dice::Setup> puzzles() {
        return {
            {.name = tr("Sicherman dice").toStdString(),
             .entries = {named(tr("Sicherman"), "d{1,2,2,3,3,4} + d{1,3,4,5,6,8}"),
                         named(tr("Ordinary"), "2d6")}},
            {.name = tr("Galileo: 9 against 10").toStdString(),
             .entries = {named(tr("Nine"), "3d6"), named(tr("Ten"), "3d6", 10)},
             .target = 9},
            {.name = tr("De Méré: a double six in 24 rolls").toStdString(),
             .entries = {{"2d6"}},
             .target = 12,
             .rolls = 24},
            atLeast(5, tr("Three dice that beat each other in a ring"),
                    {{"d{2,4,9}"}, {"d{1,6,8}"}, {"d{3,5,7}"}}),
        };
    }
};

} // namespace

std::vector<ExampleGroup> diceExamples() {
    return DiceExamples::all();
}

} // namespace alea::app
