#include "app/dice/examples.h"

#include "app/dice/dice_text.h"

#include <QRegularExpression>

#include <algorithm>

namespace alea::app {
namespace {

class DiceExamples {
    Q_DECLARE_TR_FUNCTIONS(DiceExamples)

public:
    static std::vector<ExampleGroup> all() {
        return {{tr("Classic puzzles"),
                 {galileo(), sicherman(), gamblersFallacy(), deMere(), craps(), ring()}},
                {tr("Dungeons & Dragons"), dungeonsAndDragons()},
                {tr("Other games"), otherGames()}};
    }

    static DiceInputs armourClass() {
        return swept(atLeast(1, tr("To hit, by armour class"),
                             {named(tr("Advantage"), "2d20kh1+7 >= ac"),
                              named(tr("Plain roll"), "d20+7 >= ac"),
                              named(tr("Disadvantage"), "2d20kl1+7 >= ac")}),
                     {"ac", 8, 28, 18});
    }

private:
    static dice::Entry named(const QString& name, const char* formula) {
        return {.formula = formula, .name = name.toStdString()};
    }

    /// With the letter for dice that the sliders use.
    static dice::Scenario scenarioOf(const QString& name, std::vector<dice::Entry> entries,
                                     Comparison comparison, Outcome target) {
        static const QRegularExpression kDiceLetter(R"((?<![a-z])d(?=[\d{]))");
        for (dice::Entry& entry : entries) {
            if (entry.dialect == dice::Dialect::Standard) {
                entry.formula = QString::fromStdString(entry.formula)
                                    .replace(kDiceLetter, QChar(diceLetter()))
                                    .toStdString();
            }
        }
        return {{name.toStdString(), std::move(entries), comparison, target}};
    }

    static DiceInputs exactly(Outcome target, const QString& name, std::vector<dice::Entry> entries,
                              LiveText lesson) {
        return {.scenario = scenarioOf(name, std::move(entries), Comparison::Exactly, target),
                .lesson = std::move(lesson)};
    }

    static DiceInputs atLeast(Outcome target, const QString& name,
                              std::vector<dice::Entry> entries) {
        return {scenarioOf(name, std::move(entries), Comparison::AtLeast, target)};
    }

    static DiceInputs onAverage(const QString& name, std::vector<dice::Entry> entries) {
        DiceInputs example = atLeast(0, name, std::move(entries));
        example.scenario.targetChosen = false;
        return example;
    }

    static DiceInputs swept(DiceInputs example, dice::Variable variable) {
        example.scenario.variable = std::move(variable);
        example.view.page = DicePage::Sweep;
        return example;
    }

    static DiceInputs galileo() {
        return exactly(9, tr("Galileo: 9 against 10"), {{"3d6"}, {.formula = "3d6", .target = 10}}, [] {
            return tr(
                "Three dice make 9 from six sets of numbers and 10 from six too, yet gamblers saw 10 more often. Count the orders on the left as Galileo did: 25 against 27.");
        });
    }

    static DiceInputs sicherman() {
        return exactly(
            7, tr("Sicherman dice"),
            {named(tr("Sicherman"), "d{1,2,2,3,3,4}+d{1,3,4,5,6,8}"), named(tr("Ordinary"), "2d6")},
            [] {
                return tr(
                    "These oddly numbered dice give every total exactly as often as two ordinary ones. Move the target, and count the lit squares in both grids.");
            });
    }

    static DiceInputs gamblersFallacy() {
        DiceInputs example = exactly(6, tr("The gambler’s fallacy"), {{"1d6"}}, [] {
            return tr(
                "After ten rolls without a six, one feels due. Roll a million times and read the table on the left: after any run of misses, a six still comes one time in six.");
        });
        example.view.page = DicePage::Experiment;
        return example;
    }

    static DiceInputs deMere() {
        DiceInputs example = exactly(12, tr("The Chevalier de Méré"), {{"2d6"}}, [] {
            return tr(
                "De Méré bet on a double six within 24 rolls, reckoning 24 × 1/36, and lost money. The curve stays just below one half: move Rolls to 25 and the bet turns.");
        });
        example.scenario.setup.rolls = 24;
        example.view.commonMistake = true;
        return example;
    }

    /// A point of 4 has 3 ways against the 6 of a 7, so it wins as often as d9 <= 3 holds.
    static DiceInputs craps() {
        return exactly(
            1, tr("Craps: the pass line"),
            {{"let p = 2d6 in if(p = 7 or p = 11, 1, if(p <= 3 or p = 12, 0, "
              "if(p = 4 or p = 10, d9 <= 3, if(p = 5 or p = 9, d10 <= 4, d11 <= 5))))"}},
            [] {
                return tr(
                    "A first 7 or 11 wins, a 2, 3 or 12 loses, and any other total must come again before a 7 does. The bar for “yes” is the win: 244 games in 495, and the small gap to one half is the house’s edge.");
            });
    }

    static DiceInputs ring() {
        DiceInputs example = onAverage(tr("Three dice that beat each other in a ring"),
                                       {{"d{2,4,9}"}, {"d{1,6,8}"}, {"d{3,5,7}"}});
        example.view.second = SecondCard::Contests;
        example.lesson = [] {
            return tr(
                "All three dice have the same mean. Yet the first beats the second, the second the third, and the third the first, each five times in nine.");
        };
        return example;
    }

    static std::vector<DiceInputs> dungeonsAndDragons() {
        return {
            atLeast(15, tr("Advantage and disadvantage"),
                    {named(tr("Advantage"), "2d20kh1"), named(tr("Plain roll"), "d20"),
                     named(tr("Disadvantage"), "2d20kl1")}),
            armourClass(),
            onAverage(tr("An attack with critical hits"),
                      {{"let r = d20 in if(r = 20, 4d6+3, if(r+5 >= 15, 2d6+3, 0))"}}),
            onAverage(tr("Ability scores"),
                      {named(tr("Best three of four"), "4d6kh3"), named(tr("Three dice"), "3d6")}),
            onAverage(tr("Greatsword against greataxe"),
                      {named(tr("Greatsword"), "2d6+3"), named(tr("Greataxe"), "1d12+3")}),
            onAverage(tr("Great Weapon Fighting"), {{"2d6ro<=2 + 3"}}),
        };
    }

    static std::vector<DiceInputs> otherGames() {
        return {
            atLeast(3, tr("Fate: four dice and a skill"), {{"4dF+2"}}),
            atLeast(4, tr("Savage Worlds: trait and wild die"), {{"{d8!!, d6!!}kh1"}}),
            atLeast(3, tr("World of Darkness: 10-again"), {{"7d10!cs>=8"}}),
            swept(atLeast(3, tr("Successes, by the size of the pool"), {{"(n)d10cs>=8"}}),
                  {"n", 1, 12, 6}),
            atLeast(4, tr("Shadowrun: hits"), {{"12d6cs>=5"}}),
            atLeast(4, tr("Blades in the Dark: the best die"), {{"3d6kh1"}}),
            atLeast(2, tr("Roll20: successes less ones"),
                    {{.formula = "6d10>6f1", .dialect = dice::Dialect::Roll20}}),
        };
    }
};

} // namespace

std::vector<ExampleGroup> diceExamples() {
    return DiceExamples::all();
}

bool isNamedByAnExample(const dice::Entry& entry) {
    const auto hasIt = [&](const DiceInputs& example) {
        return std::ranges::any_of(example.scenario.setup.entries, [&](const dice::Entry& one) {
            return one.name == entry.name && one.formula == entry.formula;
        });
    };
    return !entry.name.empty() &&
           std::ranges::any_of(diceExamples(), [&](const ExampleGroup& group) {
               return std::ranges::any_of(group.examples, hasIt);
           });
}

DiceInputs sweepExample() {
    return DiceExamples::armourClass();
}

} // namespace alea::app
