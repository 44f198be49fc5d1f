#include "gui/window/help_text.h"

#include "gui/common/look/theme.h"

#include <QCoreApplication>
#include <QKeySequence>

namespace alea::gui {
namespace {

using HelpRow = std::pair<QString, QString>;

QString helpSection(const QString& title, std::initializer_list<HelpRow> rows) {
    QString html = QString("<h3>%1</h3><table width='100%' cellspacing='0' cellpadding='4'>")
                       .arg(title.toHtmlEscaped());
    bool shaded = false;
    for (const auto& [typed, meaning] : rows) {
        shaded = !shaded;
        html +=
            QString(
                "<tr bgcolor='%1'><td width='38%' style='color:%2; white-space:pre-wrap'>%3</td><td>%4</td></tr>")
                .arg((shaded ? colours().window : colours().surface).name(),
                     colours().accent.name(), typed.toHtmlEscaped(), meaning.toHtmlEscaped());
    }
    return html + "</table>";
}

/// Keys by the names that they have in the user's language.
QString keyNames(const char* portable) {
    QStringList names;
    for (const QKeySequence& key : QKeySequence::listFromString(portable)) {
        names.append(key.toString(QKeySequence::NativeText));
    }
    return names.join(",  ");
}

QString helpParagraphs(std::initializer_list<QString> paragraphs) {
    QString html;
    for (const QString& paragraph : paragraphs) {
        html += "<p>" + paragraph.toHtmlEscaped() + "</p>";
    }
    return html;
}

class HelpText {
    Q_DECLARE_TR_FUNCTIONS(HelpText)

public:
    static QString game();
    static QString justSpin();
    static QString odds();
    static QString experiment();
    static QString sweep();
    static QString program();
    static QString sheet();
    static QString combat();
    static QString table();
    static QString everywhere();

private:
    static QString keys(std::initializer_list<HelpRow> rows) {
        return helpSection(tr("Keys"), rows);
    }
    static HelpRow spinKey();
    static QString diceKeys();
    static QString notation();
    static QString programs();
};

HelpRow HelpText::spinKey() {
    return {keyNames("Space; Enter"), tr("Spin, or skip to the end of the spin")};
}

QString HelpText::game() {
    return helpParagraphs({
               tr("Click a number to bid on it, then spin. The bid nearer to the drawn number wins 10 points, or 100 for an exact hit, and a tie is yours. Distance is counted around the small ring, not on the wheel."),
               tr("Options has the coach, a sharper house, and the hidden wheel, whose bias you must learn from the draws. “Open the game!” shows the true weights."),
           }) +
           keys({
               {"0 … 9,  " + keyNames("Enter"), tr("Bid on the number that you type")},
               spinKey(),
               {keyNames("Esc"), tr("Close the opened game")},
           });
}

QString HelpText::justSpin() {
    return helpParagraphs({
               tr("Type or paste your own entries, and spin. Options draws several winners at once, removes them automatically and sets the colours."),
           }) +
           keys({
               spinKey(),
               {keyNames("Ctrl+V"), tr("Paste a list. One name a line makes a new wheel at once")},
               {keyNames("Ctrl+Shift+V"), tr("Paste with a preview, to add to this wheel")},
           }) +
           helpSection(tr("Lines of a list"),
                       {
                           {tr("Wolves; 3"), tr("A weight, as in a spreadsheet")},
                           {tr("Wolves 50%    Wolves x3"), tr("A chance, or so many tickets")},
                           {tr("1-3 Wolves"),
                            tr("Faces of a die. Name any dice, such as 2d6, in the first line")},
                       });
}

QString HelpText::diceKeys() {
    return keys({
        {keyNames("Enter; Space"), tr("Roll")},
        {keyNames("Esc"), tr("Stop a long calculation")},
        {keyNames("+; -; Left; Right; 0"),
         tr("In the histogram: zoom, move, reset. The mouse wheel zooms too")},
        {keyNames("Ctrl+S; Ctrl+E; Ctrl+Shift+C"),
         tr("Save by name, export the table, copy the table")},
    });
}

QString HelpText::odds() {
    return helpParagraphs({
               tr("Move the sliders or type a formula. The first chart has the chance of each total, and the second that of at least one hit in several rolls. A click on a bar sets the target."),
           }) +
           notation() + diceKeys();
}

QString HelpText::experiment() {
    return helpParagraphs({
               tr("Roll the formula once or a million times. The bars are what was rolled, and the short lines the exact chances. Below, the share of hits closes in on the chance."),
           }) +
           diceKeys() + notation();
}

QString HelpText::sweep() {
    return helpParagraphs({
               tr("Write a name in place of a number, as in d20+7 >= ac or (n)d6, and choose its range. The curve is the chance or the mean for each value."),
           }) +
           diceKeys() + notation();
}

QString HelpText::program() {
    return helpParagraphs({
               tr("A program asks what one formula cannot, such as who wins a throw in Risk. It runs as you type, and Examples has some to start from."),
           }) +
           programs() +
           keys({
               {keyNames("Ctrl+Space; Tab"),
                tr("In a program, after [: list the functions, go to the next argument")},
               {keyNames("Ctrl+Shift+O"), tr("Open a program file")},
               {keyNames("Esc"), tr("Stop a long calculation")},
               {keyNames("Ctrl+S; Ctrl+E; Ctrl+Shift+C"),
                tr("Save by name, export the table, copy the table")},
           });
}

QString HelpText::sheet() {
    return helpParagraphs({
               tr("Pick a talent, a spell or an attribute, and the right side has its chance. Type the three dice that you rolled, or have them rolled."),
               tr("Click the hero’s name for another hero, or import yours from Optolith or Helden-Software. Every change is saved by itself."),
           }) +
           keys({
               {keyNames("Ctrl+F"),
                tr("Search a talent. Then type a few letters, the modifier and the three faces, each followed by Enter")},
               {keyNames("Ctrl+Enter; Ctrl+K"),
                tr("After a check: spend a fate point, pay for a spell")},
               {keyNames("Ctrl+L"), tr("Change the life points. Then type -7 or +1d6, and Enter")},
               {keyNames("Ctrl+Shift+H; Ctrl+Shift+R"),
                tr("Choose another hero, rest for a night")},
               {keyNames("Ctrl+Shift+E; Ctrl+G"),
                tr("Edit the hero, open the game master's table")},
               {keyNames("Ctrl+T; Ctrl+E; Ctrl+D"),
                tr("Add a line, open its details, pin a talent to the top")},
               {keyNames("Ctrl+N; Ctrl+Shift+S; Ctrl+P"), tr("Make a new hero, export, print")},
           });
}

QString HelpText::combat() {
    return helpParagraphs({
               tr("Click a weapon’s value to roll it. Type your dice, or leave the field empty to have them rolled. Add a foe to see which manoeuvre pays and who will win."),
           }) +
           keys({
               {keyNames("Ctrl+B; Ctrl+R; Ctrl+H"),
                tr("Attack, defend, take a hit. Enter rolls, and Enter again applies the damage")},
               {keyNames("Up; Down; PgUp; PgDown"),
                tr("At the dice of a fight: another manoeuvre, another target")},
               {keyNames("Ctrl+Enter; Esc"), tr("After a roll: spend a fate point, drop the roll")},
               {keyNames("Ctrl+Shift+F; Ctrl+I; Ctrl+J"),
                tr("In a fight: add a foe, roll the initiative, next turn")},
           });
}

QString HelpText::table() {
    return helpParagraphs({
               tr("The game master’s view of all heroes. Untick those who are absent, and pick a talent for the chance that all pass or that at least one does. Fight has the turns, and each hero’s chance against each foe."),
           }) +
           keys({
               {keyNames("Ctrl+G"), tr("Open or leave the table")},
               {keyNames("Ctrl+B"), tr("Open the fight")},
               {keyNames("Ctrl+Up; Ctrl+Down"), tr("In a fight: roll for somebody else")},
               {keyNames("Ctrl+Shift+F; Ctrl+I; Ctrl+J"),
                tr("In a fight: add a foe, roll the initiative, next turn")},
           });
}

QString HelpText::everywhere() {
    return helpSection(
        tr("Everywhere"),
        {
            {keyNames("Ctrl+1; Ctrl+2; Ctrl+3"), tr("Roulette, dice, character sheet")},
            {keyNames("Ctrl+Z; Ctrl+Shift+Z"), tr("Undo, redo")},
            {keyNames("Ctrl+O"), tr("Import heroes. You can also drop their files on the window")},
            {keyNames("F11; Esc"), tr("Full screen and enlarged, for a projector; back again")},
        });
}

QString HelpText::notation() {
    return helpSection(
               tr("Dice"),
               {
                   {"3d6    3W6    d20",
                    tr("Three dice of six sides, also in German; one die of twenty")},
                   {"d%    4dF    d66", tr("1 to 100; four Fate dice; tens and units from two d6")},
                   {"d{1,2,2,3}    d{0..9}    d{1:1,6:3}",
                    tr("Listed faces, a range, or faces with weights")},
                   {"(1d4)d6    2d(1d6)", tr("A rolled number of dice, or of sides")},
                   {"{d8!!, d6!!}kh1",
                    tr("Keep, drop or count among the totals of several formulas")},
               }) +
           helpSection(
               tr("Modifiers, from left to right"),
               {
                   {"4d6kh3    2d20kl1", tr("Keep the highest or the lowest")},
                   {"4d6dl1    4d6dh1", tr("Drop the lowest or the highest")},
                   {"3d6!    3d6!>=5",
                    tr("Explode: the top face, or any that meets the condition, adds a die")},
                   {"3d6!!    3d6xo", tr("Explode into the same die; explode only once")},
                   {"2d6ro<=2    2d6rr1", tr("Re-roll once; re-roll until the condition fails")},
                   {"3d6min2    3d6max5", tr("Raise or lower each die to a bound")},
                   {"5d10cs>=8    5d10cs>=6f1", tr("Count successes; subtract the failures")},
               }) +
           helpSection(
               tr("Arithmetic"),
               {
                   {"+   -   *   /",
                    tr("Division rounds down. For another rounding, put ceil, round or trunc around it")},
                   {"d20+5 >= 15    and    or    not", tr("A comparison gives 1 or 0")},
                   {"min(a, b)    max(a, b)    abs(a)",
                    tr("The lowest, the highest, the absolute value. Every part is its own roll")},
                   {"if(d20 >= 11, 2d6, 0)",
                    tr("The second part if the first is true, otherwise the third")},
                   {"repeat(6, 4d6kh3)", tr("The sum of separate rolls")},
                   {"let r = d20 in r * r", tr("One roll, used in several places")},
                   {"d20+7 >= ac    (n)d6",
                    tr("Any other name is a number that the Sweep page varies")},
                   {"/r 2d6[fire] + 3 # …",
                    tr("A pasted command, label or comment changes nothing")},
               }) +
           helpSection(tr("The Roll20 dialect"),
                       {
                           {"2d6r1", tr("Re-rolls until, not once")},
                           {"5d10>8", tr("Counts dice, and > and < include the number")},
                       });
}

QString HelpText::programs() {
    return helpSection(
        tr("Programs in AnyDice's language"),
        {
            {"output 3d6 named \"Sum\"", tr("Shows the odds of a value, under a name")},
            {"X: 2d6    {1..3, 5}    1@4d6", tr("A variable, a sequence, the highest die")},
            {"[highest 3 of 4d6]",
             tr("A call. The Functions button lists those that are built in")},
            {"function: twice N:n { result: 2 * N }",
             tr("The body runs for each sum of a parameter :n, and for each roll of a parameter :s")},
            {"loop N over {1..5} { output Nd6 }",
             tr("The outputs of a loop form a curve under Means")},
            {"output d2 labelled \"1: no, 2: yes\"", tr("Names for outcomes")},
            {"output formula \"4d6rr1kh3\"", tr("Any formula, as a die")},
        });
}

} // namespace

QStringList helpTitles() {
    return {HelpText::tr("Crazy roulette"),
            HelpText::tr("Just spin"),
            HelpText::tr("Odds"),
            HelpText::tr("Experiment"),
            HelpText::tr("Sweep"),
            HelpText::tr("Program"),
            HelpText::tr("Character sheet"),
            HelpText::tr("Combat"),
            HelpText::tr("Game master’s table")};
}

QString helpOn(HelpTopic topic) {
    constexpr std::array kTexts{HelpText::game,       HelpText::justSpin, HelpText::odds,
                                HelpText::experiment, HelpText::sweep,    HelpText::program,
                                HelpText::sheet,      HelpText::combat,   HelpText::table};
    return "<h2>" + helpTitles().at(static_cast<int>(topic)).toHtmlEscaped() + "</h2>" +
           kTexts.at(static_cast<std::size_t>(topic))() + HelpText::everywhere();
}

} // namespace alea::gui
