#include "app/check/play_text.h"

#include "app/check/check_text.h"
#include "app/common/text.h"

#include <QCoreApplication>

#include <algorithm>

namespace alea::app {
namespace {

struct PlayText {
    Q_DECLARE_TR_FUNCTIONS(alea::app::PlayText)
};

bool isOnAttribute(const Play& play) {
    return std::holds_alternative<dsa::AttributeCheck>(play.check());
}

QString ownVerdictText(const Play& play) {
    const dsa::Verdict* const verdict = play.verdict();
    if (verdict != nullptr && play.outcome().kind == dsa::Outcome::Kind::Failure) {
        //: The points that were missing.
        return PlayText::tr("Failed by %1").arg(-verdict->rest);
    }
    return outcomeText(rulesOf(play.check()), play.outcome(), !isOnAttribute(play));
}

QString talentReason(const dsa::Check& check, const dsa::Verdict& verdict) {
    if (verdict.outcome.isCritical()) {
        return verdict.triple ? PlayText::tr("Three 1s: a triple critical.")
                              : PlayText::tr("Two 1s always pass.");
    }
    if (verdict.outcome.isBotch()) {
        if (verdict.triple) {
            return PlayText::tr("All three dice: a triple botch.");
        }
        return std::ranges::count(verdict.faces, dsa::kFaceRange.max) < 2
                   ? PlayText::tr("With this trait a 19 counts as a 20, and two 20s always fail.")
                   : PlayText::tr("Two 20s always fail.");
    }
    const int pool = dsa::effective(check).pool;
    if (verdict.rest < 0) {
        return PlayText::tr("The dice cost %n points, and you had %1.",
                            "The dice cost %n point, and you had %1.", pool - verdict.rest)
            .arg(pool);
    }
    QString sum =
        PlayText::tr("The dice cost %1 of %n points.", "The dice cost %1 of %n point.", pool)
            .arg(pool - verdict.rest);
    if (check.rules == dsa::Rules::Dsa41 && verdict.outcome.passed() &&
        verdict.rest != verdict.outcome.result) {
        sum += ' ' + (verdict.rest == 0 ? PlayText::tr("A pass gives at least 1 TaP*.")
                                        : PlayText::tr("TaP* never exceed the TaW."));
    }
    return sum;
}

QString ownReason(const Play& play) {
    if (const dsa::Verdict* const verdict = play.verdict()) {
        return talentReason(std::get<dsa::Check>(play.check()), *verdict);
    }
    if (play.dice().empty()) {
        return play.outcome().passed() ? PlayText::tr("By routine: half the FW, and no roll.")
                                       : PlayText::tr("A check that cannot be tried is a failure.");
    }
    const int face = play.dice().front().face;
    if (face == dsa::kFaceRange.min) {
        return PlayText::tr("A 1 always passes.");
    }
    return face == dsa::kFaceRange.max ? PlayText::tr("A 20 always fails.") : QString();
}

} // namespace

QString headlineText(const Play& play) {
    if (play.awaitsTrait()) {
        return PlayText::tr("So far: %1").arg(ownVerdictText(play));
    }
    const auto standing = play.standing();
    if (!standing) {
        return ownVerdictText(play);
    }
    //: %1 is the hero's own verdict in an opposed check, such as "Passed, QS 2".
    const QString line = standing == dsa::Standing::Win    ? PlayText::tr("Won: %1")
                         : standing == dsa::Standing::Lose ? PlayText::tr("Lost: %1")
                                                           : PlayText::tr("Draw: %1");
    return line.arg(ownVerdictText(play));
}

QString reasonText(const Play& play) {
    QStringList sentences{ownReason(play)};
    if (play.usedFatePoint()) {
        sentences << PlayText::tr("A fate point is spent.");
    }
    if (const auto& opponent = play.opponent(); opponent && opponent->faces.front() == 0) {
        sentences << PlayText::tr("The opponent cannot try, and fails.");
    } else if (opponent) {
        //: Such as "The opponent rolled 3 17 14 against 12/13/14: Passed, QS 1."
        sentences << PlayText::tr("The opponent rolled %1 against %2: %3.")
                         .arg(numbersText(opponent->faces, ' '), numbersText(opponent->targets),
                              outcomeText(rulesOf(play.check()), opponent->outcome));
    }
    return sentences.join(' ').trimmed();
}

QString dieText(const Play& play, std::size_t die) {
    const Play::Die& shown = play.dice().at(die);
    const QString target = countText(shown.target);
    QStringList lines{(shown.face > shown.target ? "> " : "≤ ") + target};
    if (const dsa::Verdict* const verdict = play.verdict(); verdict && verdict->costs[die] > 0) {
        //: The points that a die takes from the talent value.
        lines.front() += ", " + PlayText::tr("costs %1").arg(verdict->costs[die]);
    } else if (isOnAttribute(play) && die == 1) {
        const bool confirms = play.outcome().isCritical() || play.outcome().isBotch();
        //: The second die of an attribute check decides on a critical or a botch.
        lines << (confirms ? PlayText::tr("confirms it") : PlayText::tr("does not confirm it"));
    }
    if (shown.rerolled) {
        const auto [before, again] = *shown.rerolled;
        //: A die's face before its re-roll, or the worse face of the re-roll that aptitude drops.
        lines << (again == shown.face ? PlayText::tr("was %1").arg(before)
                                      : PlayText::tr("%1 dropped").arg(again));
    }
    return lines.join('\n');
}

QString promptText(const Play& play) {
    switch (play.next()) {
    case Play::Next::Aptitude:
        return PlayText::tr("Aptitude: re-roll one die for free, and the lower face counts.");
    case Play::Next::Incompetence:
        return PlayText::tr(
            "Incompetent: the best die must be re-rolled, and the new face stands.");
    case Play::Next::FateReroll:
        return PlayText::tr("A fate point buys one re-roll, and the new faces stand.");
    case Play::Next::FateQuality:
        return PlayText::tr("A fate point raises this to QS %1.").arg(play.outcome().result + 1);
    case Play::Next::Nothing:
        break;
    }
    return {};
}

QString rerollText(const Play& play, const dsa::Reroll& reroll) {
    const auto dieName = [&](std::size_t index) {
        const std::size_t die = reroll.dice[index];
        const int face = play.dice()[die].face;
        const bool ambiguous =
            !isOnAttribute(play) && std::ranges::count(play.dice(), face, &Play::Die::face) > 1;
        //: A face that two dice show, and which die is meant.
        return ambiguous ? PlayText::tr("%1 (die %2)").arg(face).arg(die + 1) : countText(face);
    };
    const QString chance =
        (play.opponent() ? PlayText::tr("%1 to win") : PlayText::tr("%1 to pass"))
            .arg(percentText(reroll.success));
    // The chance comes first, since a narrow list cuts off the end.
    switch (reroll.dice.size()) {
    case 1:
        return PlayText::tr("%2: re-roll the %1").arg(dieName(0), chance);
    case 2:
        return PlayText::tr("%3: re-roll the %1 and the %2").arg(dieName(0), dieName(1), chance);
    default:
        return PlayText::tr("%1: re-roll all three").arg(chance);
    }
}

} // namespace alea::app
