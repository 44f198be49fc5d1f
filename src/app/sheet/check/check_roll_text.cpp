#include "app/sheet/check/check_roll_text.h"

#include "app/common/text.h"
#include "app/sheet/check/check_text.h"
#include "engine/internal/dsa/edition.h"

#include <QCoreApplication>

#include <algorithm>

namespace alea::app {
namespace {

struct CheckRollText {
    Q_DECLARE_TR_FUNCTIONS(alea::app::CheckRollText)
};

bool isOnAttribute(const CheckRoll& rolled) {
    return std::holds_alternative<dsa::AttributeCheck>(rolled.check());
}

QString ownVerdictText(const CheckRoll& rolled) {
    const dsa::Verdict* const verdict = rolled.verdict();
    if (verdict != nullptr && rolled.outcome().kind == dsa::CheckOutcome::Kind::Failure) {
        //: %1 is the points that were missing, such as "5 FP".
        return CheckRollText::tr("Failed, %1 short", "Failed, %1 short", -verdict->rest)
            .arg(talentPointsText(rolled.terms(), -verdict->rest));
    }
    return outcomeText(rolled.terms(), rolled.outcome());
}

QString talentReason(CheckTerms terms, const dsa::Check& check, const dsa::Verdict& verdict) {
    if (verdict.outcome.isCritical()) {
        return verdict.triple ? CheckRollText::tr("Three 1s: a triple critical.")
                              : CheckRollText::tr("Two 1s always pass.");
    }
    if (verdict.outcome.isBotch()) {
        if (verdict.triple) {
            return CheckRollText::tr("All three dice: a triple botch.");
        }
        return std::ranges::count(verdict.faces, dsa::kFaceRange.max) < 2
                   ? CheckRollText::tr(
                         "With this trait a 19 counts as a 20, and two 20s always fail.")
                   : CheckRollText::tr("Two 20s always fail.");
    }
    const int pool = dsa::effective(check).pool;
    if (verdict.rest < 0) {
        //: Such as "The dice cost 12 FP, and you had 7."
        return CheckRollText::tr("The dice cost %1, and you had %2.")
            .arg(talentPointsText(terms, pool - verdict.rest), countText(pool));
    }
    //: Such as "7 FP left of 9."
    QString sum = CheckRollText::tr("%1 left of %2.")
                      .arg(talentPointsText(terms, verdict.rest), countText(pool));
    if (!dsa::editionOf(check.rules).hasQuality && verdict.outcome.passed() &&
        verdict.rest != verdict.outcome.result) {
        //: %1 is TaP* or ZfP*, and %2 is TaW or ZfW.
        sum += ' ' + (verdict.rest == 0
                          ? CheckRollText::tr("A pass gives at least 1 %1.").arg(resultTerm(terms))
                          : CheckRollText::tr("%1 never exceed the %2.")
                                .arg(resultTerm(terms), valueTerm(terms)));
    }
    return sum;
}

QString ownReason(const CheckRoll& rolled) {
    if (const dsa::Verdict* const verdict = rolled.verdict()) {
        return talentReason(rolled.terms(), std::get<dsa::Check>(rolled.check()), *verdict);
    }
    if (rolled.dice().empty()) {
        return rolled.outcome().passed()
                   ? CheckRollText::tr("By routine: half the FW, and no roll.")
                   : CheckRollText::tr("A check that cannot be tried is a failure.");
    }
    if (rolled.terms().on == CheckTerms::On::BadTrait) {
        return {};
    }
    const int face = rolled.dice().front().face;
    if (face == dsa::kFaceRange.min) {
        return CheckRollText::tr("A 1 always passes.");
    }
    return face == dsa::kFaceRange.max ? CheckRollText::tr("A 20 always fails.") : QString();
}

} // namespace

QString headlineText(const CheckRoll& rolled) {
    if (rolled.awaitsTrait()) {
        return CheckRollText::tr("So far: %1").arg(ownVerdictText(rolled));
    }
    const auto standing = rolled.standing();
    if (!standing) {
        return ownVerdictText(rolled);
    }
    //: %1 is the hero's own verdict in an opposed check, such as "Passed, QS 2".
    const QString line = standing == dsa::Standing::Win    ? CheckRollText::tr("Won: %1")
                         : standing == dsa::Standing::Lose ? CheckRollText::tr("Lost: %1")
                                                           : CheckRollText::tr("Draw: %1");
    return line.arg(ownVerdictText(rolled));
}

QString reasonText(const CheckRoll& rolled) {
    QStringList sentences{ownReason(rolled)};
    if (rolled.extraPoints() != 0) {
        //: %1 is such as "4 FP".
        sentences << CheckRollText::tr("The d6 adds %1.")
                         .arg(talentPointsText(rolled.terms(), rolled.extraPoints()));
    }
    if (rolled.usedFatePoint()) {
        sentences << CheckRollText::tr("A fate point is spent.");
    }
    if (const auto& opponent = rolled.opponent(); opponent && opponent->faces.front() == 0) {
        sentences << CheckRollText::tr("The opponent cannot try, and fails.");
    } else if (opponent) {
        //: Such as "The opponent rolled 3 17 14 against 12/13/14: Passed, QS 1."
        sentences << CheckRollText::tr("The opponent rolled %1 against %2: %3.")
                         .arg(numbersText(opponent->faces, ' '), numbersText(opponent->targets),
                              outcomeText({rolled.terms().rules}, opponent->outcome));
    }
    return sentences.join(' ').trimmed();
}

QString dieText(const CheckRoll& rolled, std::size_t die) {
    const CheckRoll::Die& shown = rolled.dice().at(die);
    const QString target = countText(shown.target);
    QStringList lines{(shown.face > shown.target ? "> " : "≤ ") + target};
    if (const dsa::Verdict* const verdict = rolled.verdict(); verdict && verdict->costs[die] > 0) {
        //: The points that a die takes from the talent value.
        lines << CheckRollText::tr("costs %1").arg(verdict->costs[die]);
    } else if (isOnAttribute(rolled) && die == 1) {
        const bool confirms = rolled.outcome().isCritical() || rolled.outcome().isBotch();
        //: The second die of an attribute check decides on a critical or a botch.
        lines << (confirms ? CheckRollText::tr("confirms it")
                           : CheckRollText::tr("does not confirm it"));
    }
    if (shown.rerolled) {
        const auto [before, again] = *shown.rerolled;
        //: A die's face before its re-roll, or the worse face of the re-roll that aptitude drops.
        const QString story = again == shown.face ? CheckRollText::tr("was %1").arg(before)
                                                  : CheckRollText::tr("not %1").arg(again);
        lines = QStringList{lines.back(), story};
    }
    return lines.join('\n');
}

QString promptText(const CheckRoll& rolled) {
    switch (rolled.next()) {
    case CheckRoll::Next::Aptitude:
        return CheckRollText::tr("Aptitude: re-roll one die for free, and the lower face counts.");
    case CheckRoll::Next::Incompetence:
        return CheckRollText::tr(
            "Incompetent: the best die must be re-rolled, and the new face stands.");
    case CheckRoll::Next::FateReroll:
        return CheckRollText::tr("A fate point buys one re-roll, and the new faces stand.");
    case CheckRoll::Next::FateQuality:
        return CheckRollText::tr("A fate point raises this to QS %1.")
            .arg(rolled.outcome().result + 1);
    case CheckRoll::Next::ExtraPoints:
        return CheckRollText::tr("A critical adds a d6 to the points left.");
    case CheckRoll::Next::Nothing:
        break;
    }
    return {};
}

QString rerollText(const CheckRoll& rolled, const dsa::Reroll& reroll) {
    const auto faceOf = [&rolled](std::size_t die) { return rolled.dice()[die].face; };
    QStringList faces;
    QStringList places;
    bool isAmbiguous = false;
    for (const std::size_t die : reroll.dice) {
        faces << countText(faceOf(die));
        places << QString::number(die + 1);
        isAmbiguous |= std::ranges::count(rolled.dice(), faceOf(die), &CheckRoll::Die::face) >
                       std::ranges::count(reroll.dice, faceOf(die), faceOf);
    }
    const QString chance = wholePercentText(reroll.success);
    if (isAmbiguous && !isOnAttribute(rolled)) {
        //: %1 is the chance after a re-roll, and %2 the places of the dice: "1+3". Keep it short.
        return (places.size() == 1 ? CheckRollText::tr("%1: die %2")
                                   : CheckRollText::tr("%1: dice %2"))
            .arg(chance, places.join('+'));
    }
    //: %1 is the chance after a re-roll, and %2 the faces to roll again, such as "18, 17".
    return faces.size() < 3 ? CheckRollText::tr("%1: re-roll %2").arg(chance, faces.join(", "))
                            : CheckRollText::tr("%1: re-roll all").arg(chance);
}

QString rerollTip(const CheckRoll& rolled, const dsa::Reroll& reroll) {
    return (rolled.opponent() ? CheckRollText::tr("%1 to win") : CheckRollText::tr("%1 to pass"))
        .arg(percentText(reroll.success));
}

} // namespace alea::app
