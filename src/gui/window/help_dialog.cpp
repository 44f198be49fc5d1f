#include "gui/window/help_dialog.h"

#include "gui/common/look/theme.h"
#include "gui/common/look/when_changed.h"
#include "ui_help_dialog.h"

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

} // namespace

HelpDialog::HelpDialog(QWidget* parent) : QDialog(parent) {
    const Form<Ui::HelpDialog> ui(this);
    ui->text->document()->setDocumentMargin(2 * kGap);
    const auto refresh = [ui] { ui->text->setHtml(notation() + programs() + shortcuts()); };
    whenLanguageChanges(this, refresh);
    whenLooksChange(this, refresh);
    refresh();
}

QString HelpDialog::notation() {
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

QString HelpDialog::programs() {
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

QString HelpDialog::shortcuts() {
    return helpSection(
        tr("Shortcuts"),
        {
            {keyNames("Ctrl+1; Ctrl+2; Ctrl+3"), tr("Roulette, dice, character sheet")},
            {keyNames("Space; Return"), tr("Spin or roll")},
            {keyNames("Esc"), tr("Stop a long calculation, or leave the full screen")},
            {keyNames("+; -; Left; Right; 0"),
             tr("In the histogram: zoom, move, reset. The mouse wheel zooms too")},
            {keyNames("Ctrl+Space; Tab"),
             tr("In a program, after [: list the functions, go to the next argument")},
            {keyNames("Ctrl+F"),
             tr("Search a talent. Then type a few letters, the modifier and the three faces, each followed by Enter")},
            {keyNames("Ctrl+Return; Ctrl+K"),
             tr("After a check: spend a fate point, pay for a spell")},
            {keyNames("Ctrl+L"), tr("Change the life points. Then type -7 or +1d6, and Enter")},
            {keyNames("Ctrl+B; Ctrl+R; Ctrl+H"),
             tr("Attack, defend, take a hit. Enter rolls, and Enter again applies the damage")},
            {keyNames("Up; Down; PgUp; PgDown"),
             tr("At the dice of a fight: another manoeuvre, another target")},
            {keyNames("Ctrl+Shift+F; Ctrl+I; Ctrl+J"),
             tr("In a fight: add a foe, roll the initiative, next turn")},
            {keyNames("Ctrl+Shift+E; Ctrl+G"), tr("Edit the hero, open the game master's table")},
            {keyNames("Ctrl+Z; Ctrl+Shift+Z"), tr("Undo and redo an edit of a hero")},
            {keyNames("Ctrl+O"), tr("Import heroes. You can also drop their files on the window")},
            {keyNames("F11"), tr("Full screen and enlarged, for a projector")},
        });
}

} // namespace alea::gui
