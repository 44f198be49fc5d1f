#include "app/check/outlook_text.h"

#include "app/check/check_text.h"
#include "app/common/text.h"

#include <QCoreApplication>

namespace alea::app {
namespace {

struct OutlookText {
    Q_DECLARE_TR_FUNCTIONS(alea::app::OutlookText)
};

/// Keeps a name and its number on one line.
QString pairText(const QString& name, const QString& number) {
    return name + u'\u00A0' + number;
}

QStringList commonCauses(const Outlook& outlook, int penalty) {
    const dsa::Rules rules = rulesOf(outlook.check);
    QStringList causes;
    if (const int modifier = modifierOf(outlook.check); modifier != 0) {
        causes << OutlookText::tr("modifier %1").arg(modifierText(rules, modifier));
    }
    const int failures = outlook.tracker ? outlook.tracker->state.failurePenalty() : 0;
    if (const int burden = penalty - failures; burden != 0 && rules == dsa::Rules::Dsa41) {
        causes << OutlookText::tr("%1 harder from encumbrance (eBE)").arg(burden);
    } else if (burden != 0) {
        QStringList names;
        int levels = 0;
        for (const hero::ConditionLevel& each : outlook.conditions) {
            names << conditionText(each);
            levels += each.level;
        }
        //: Such as "−5, the limit, from Pain III + Fear III".
        causes << (levels > burden ? OutlookText::tr("%1, the limit, from %2")
                                   : OutlookText::tr("%1 from %2"))
                      .arg(signedText(-burden), names.join(" + "));
    }
    if (failures != 0) {
        causes << OutlookText::tr("%1 from failed tries").arg(signedText(-failures));
    }
    return causes;
}

QString talentDerivation(const Outlook& outlook, const dsa::Check& check) {
    QStringList causes = commonCauses(outlook, check.penalty);
    if (check.shifts != std::array{0, 0, 0}) {
        causes << OutlookText::tr("shifts %1/%2/%3")
                      .arg(signedText(check.shifts[0]), signedText(check.shifts[1]),
                           signedText(check.shifts[2]));
    }
    if (check.specialised) {
        //: Such as "FW +2 from specialisation".
        causes << OutlookText::tr("%1 %2 from specialisation")
                      .arg(valueTerm(check.rules), signedText(dsa::kSpecialisationBonus));
    }
    if (check.value < 0) {
        causes << pairText(valueTerm(check.rules), countText(check.value));
    }
    if (causes.isEmpty()) {
        return {};
    }
    const dsa::Effective values = dsa::effective(check);
    //: %1 is the three values that the dice meet, and %2 lists what changed them.
    return OutlookText::tr("Against %1 with %n points: %2", "Against %1 with %n point: %2",
                           values.pool)
        .arg(numbersText(values.targets), causes.join(", "));
}

CheckAnswer trackerAnswer(const Outlook& outlook) {
    const auto& [state, odds] = *outlook.tracker;
    CheckAnswer answer{odds.success, OutlookText::tr("to reach the goal"), {}};
    if (state.status() != dsa::Cumulative::Status::Running) {
        return answer;
    }
    if (rulesOf(outlook.check) == dsa::Rules::Dsa5) {
        answer.details << OutlookText::tr("Partial success %1").arg(percentText(odds.partial));
    }
    answer.details
        << OutlookText::tr("Botch %1").arg(percentText(odds.botch))
        << OutlookText::tr("This try passes %1").arg(percentText(outlook.odds.success()));
    return answer;
}

} // namespace

QString valuesText(const Outlook& outlook, const Subject& subject) {
    if (const auto* const attribute = std::get_if<dsa::Attribute>(&subject)) {
        return pairText(abbreviationText(*attribute),
                        countText(std::get<dsa::AttributeCheck>(outlook.check).attribute));
    }
    if (!outlook.attributes) {
        return {};
    }
    const auto& check = std::get<dsa::Check>(outlook.check);
    QStringList parts;
    for (std::size_t die = 0; die < 3; ++die) {
        parts << pairText(abbreviationText((*outlook.attributes)[die]),
                          countText(check.attributes[die]));
    }
    return parts.join(" / ") + "   " + pairText(valueTerm(check.rules), countText(check.value));
}

QString derivationText(const Outlook& outlook) {
    if (const auto* const check = std::get_if<dsa::Check>(&outlook.check)) {
        return talentDerivation(outlook, *check);
    }
    const auto& check = std::get<dsa::AttributeCheck>(outlook.check);
    const QStringList causes = commonCauses(outlook, check.penalty);
    //: %1 is the value that the die meets, and %2 lists what changed it.
    const QString line = OutlookText::tr("Against %1: %2");
    return causes.isEmpty() ? QString()
                            : line.arg(countText(dsa::target(check)), causes.join(", "));
}

CheckAnswer answerOf(const Outlook& outlook) {
    if (outlook.tracker) {
        return trackerAnswer(outlook);
    }
    const dsa::Odds& odds = outlook.odds;
    if (outlook.contest) {
        const dsa::OpposedOdds& contest = outlook.contest->odds;
        return {contest.win,
                OutlookText::tr("to win"),
                {OutlookText::tr("Draw %1").arg(percentText(contest.draw)),
                 OutlookText::tr("Lose %1").arg(percentText(contest.lose)),
                 OutlookText::tr("Your check passes %1").arg(percentText(odds.success()))}};
    }
    CheckAnswer answer{odds.success(), OutlookText::tr("to pass"), {}};
    if (const auto* const check = std::get_if<dsa::Check>(&outlook.check)) {
        if (check->traits.aptitude) {
            answer.caption = OutlookText::tr("to pass, with aptitude");
        } else if (check->traits.incompetent) {
            answer.caption = OutlookText::tr("to pass, as incompetent");
        }
    }
    if (outlook.obstacle) {
        return answer;
    }
    if (outlook.withFate) {
        answer.details
            << OutlookText::tr("With a fate point %1").arg(percentText(*outlook.withFate));
    }
    if (odds.critical().isImpossible() && odds.botch().isImpossible()) {
        answer.details << fractionText(answer.chance);
    } else {
        answer.details << OutlookText::tr("Critical %1").arg(percentText(odds.critical()))
                       << OutlookText::tr("Botch %1").arg(percentText(odds.botch()));
    }
    return answer;
}

QString trackerText(const dsa::Cumulative& state) {
    //: Such as "4 of 10 QS".
    const QString total = OutlookText::tr("%1 of %2 %3")
                              .arg(state.total())
                              .arg(state.goal())
                              .arg(resultTerm(state.nextCheck().rules));
    using enum dsa::Cumulative::Status;
    switch (state.status()) {
    case Running:
        return OutlookText::tr("Try %1 of %2 is next: %3")
            .arg(state.triesMade() + 1)
            .arg(state.tries())
            .arg(total);
    case Success:
        return OutlookText::tr("Success in %n tries: %1", "Success in %n try: %1",
                               state.triesMade())
            .arg(total);
    case Partial:
        return OutlookText::tr("Partial success: %1").arg(total);
    case Failure:
        return OutlookText::tr("Not achieved: %1").arg(total);
    case Botch:
        return OutlookText::tr("A botch ends it with nothing");
    }
    return {};
}

QString gainsText(const Outlook& outlook, const dsa::Gains& gains) {
    const auto gainText = [](const QString& name, const Probability& gain) {
        return pairText(name, '+' + percentText(gain));
    };
    QStringList parts{gainText(valueTerm(rulesOf(outlook.check)), gains.value)};
    for (std::size_t die = 0; die < 3; ++die) {
        parts << gainText(outlook.attributes ? abbreviationText((*outlook.attributes)[die])
                                             : OutlookText::tr("Attribute %1").arg(die + 1),
                          gains.attributes[die]);
    }
    parts.removeDuplicates();
    return OutlookText::tr("One more point adds: %1").arg(parts.join(" · "));
}

} // namespace alea::app
