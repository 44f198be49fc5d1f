#include "app/sheet/check/prepared_check_text.h"

#include "app/common/text.h"
#include "app/sheet/check/check_text.h"
#include "engine/internal/dsa/edition.h"

#include <QCoreApplication>

namespace alea::app {
namespace {

struct PreparedCheckText {
    Q_DECLARE_TR_FUNCTIONS(alea::app::PreparedCheckText)
};

/// Keeps a name and its number on one line.
QString pairText(const QString& name, const QString& number) {
    return name + u'\u00A0' + number;
}

QStringList commonCauses(const PreparedCheck& prepared, int penalty) {
    const dsa::Rules rules = prepared.terms.rules;
    QStringList causes;
    for (const auto& [modifier, cause] :
         {std::pair(modifierOf(prepared.check) - prepared.impliedModifier(),
                    PreparedCheckText::tr("modifier %1")),
          //: %1 is the SK, ZK or MR of a spell's target as a modifier.
          std::pair(prepared.fromResistance, PreparedCheckText::tr("%1 from the target")),
          //: %1 is the modifier that a liturgy or ritual always has.
          std::pair(prepared.fromTalent, PreparedCheckText::tr("%1 by the rules")),
          std::pair(prepared.fromRapture, PreparedCheckText::tr("%1 from rapture"))}) {
        if (modifier != 0) {
            causes << cause.arg(signedText(modifier));
        }
    }
    const int failures = prepared.tracker ? prepared.tracker->state.failurePenalty() : 0;
    if (const int burden = penalty - failures;
        burden != 0 && dsa::editionOf(rules).hasEncumbranceFormulas) {
        causes << PreparedCheckText::tr("%1 harder from encumbrance (eBE)").arg(burden);
    } else if (burden != 0) {
        QStringList names;
        int levels = 0;
        for (const hero::ConditionLevel& each : prepared.conditions) {
            names << conditionText(each);
            levels += each.level;
        }
        //: Such as "−5, the limit, from Pain III + Fear III".
        causes << (levels > burden ? PreparedCheckText::tr("%1, the limit, from %2")
                                   : PreparedCheckText::tr("%1 from %2"))
                      .arg(signedText(-burden), names.join(" + "));
    }
    if (failures != 0) {
        causes << PreparedCheckText::tr("%1 from failed tries").arg(signedText(-failures));
    }
    return causes;
}

QString talentDerivation(const PreparedCheck& prepared, const dsa::Check& check) {
    QStringList causes = commonCauses(prepared, check.penalty);
    if (check.shifts != std::array{0, 0, 0}) {
        causes << PreparedCheckText::tr("shifts %1/%2/%3")
                      .arg(signedText(check.shifts[0]), signedText(check.shifts[1]),
                           signedText(check.shifts[2]));
    }
    if (check.specialised) {
        //: Such as "FW +2 from specialisation".
        causes << PreparedCheckText::tr("%1 %2 from specialisation")
                      .arg(valueTerm(prepared.terms), signedText(dsa::kSpecialisationBonus));
    }
    if (check.value < 0) {
        causes << pairText(valueTerm(prepared.terms), countText(check.value));
    }
    if (causes.isEmpty()) {
        return {};
    }
    const dsa::Effective values = dsa::effective(check);
    //: %1 is the three values that the dice meet, %2 such as "7 FP", and %3 what changed them.
    return PreparedCheckText::tr("Against %1 with %2: %3")
        .arg(numbersText(values.targets), talentPointsText(prepared.terms, values.pool),
             causes.join(", "));
}

CheckAnswer trackerAnswer(const PreparedCheck& prepared) {
    const auto& [state, odds] = *prepared.tracker;
    CheckAnswer answer{odds.success, PreparedCheckText::tr("to reach the goal"), {}};
    if (state.status() != dsa::Cumulative::Status::Running) {
        return answer;
    }
    if (dsa::editionOf(rulesOf(prepared.check)).hasQuality) {
        answer.details
            << PreparedCheckText::tr("Partial success %1").arg(wholePercentText(odds.partial));
    }
    answer.details << PreparedCheckText::tr("Botch %1").arg(wholePercentText(odds.botch))
                   << PreparedCheckText::tr("This try passes %1")
                          .arg(wholePercentText(prepared.odds.success()));
    return answer;
}

} // namespace

QString valuesText(const PreparedCheck& prepared, const Subject& subject) {
    if (const auto* const attribute = std::get_if<dsa::Attribute>(&subject)) {
        return pairText(abbreviationText(*attribute),
                        countText(std::get<dsa::AttributeCheck>(prepared.check).attribute));
    }
    if (prepared.terms.on == CheckTerms::On::BadTrait) {
        return PreparedCheckText::tr("d20 up to %1")
            .arg(dsa::target(std::get<dsa::AttributeCheck>(prepared.check)));
    }
    if (!prepared.attributes) {
        return {};
    }
    const auto& check = std::get<dsa::Check>(prepared.check);
    QStringList parts;
    for (std::size_t die = 0; die < 3; ++die) {
        parts << pairText(abbreviationText((*prepared.attributes)[die]),
                          countText(check.attributes[die]));
    }
    return parts.join(" / ") + " · " + pairText(valueTerm(prepared.terms), countText(check.value));
}

QString derivationText(const PreparedCheck& prepared) {
    if (const auto* const check = std::get_if<dsa::Check>(&prepared.check)) {
        return talentDerivation(prepared, *check);
    }
    const auto& check = std::get<dsa::AttributeCheck>(prepared.check);
    const QStringList causes = commonCauses(prepared, check.penalty);
    //: %1 is the value that the die meets, and %2 lists what changed it.
    const QString line = PreparedCheckText::tr("Against %1: %2");
    return causes.isEmpty() ? QString()
                            : line.arg(countText(dsa::target(check)), causes.join(", "));
}

CheckAnswer answerOf(const PreparedCheck& prepared) {
    if (prepared.tracker) {
        return trackerAnswer(prepared);
    }
    const dsa::CheckOdds& odds = prepared.odds;
    if (prepared.contest) {
        const dsa::OpposedOdds& contest = prepared.contest->odds;
        return {
            contest.win,
            PreparedCheckText::tr("to win"),
            {PreparedCheckText::tr("Draw %1").arg(wholePercentText(contest.draw)),
             PreparedCheckText::tr("Lose %1").arg(wholePercentText(contest.lose)),
             PreparedCheckText::tr("Your check passes %1").arg(wholePercentText(odds.success()))}};
    }
    CheckAnswer answer{odds.success(), PreparedCheckText::tr("to pass"), {}};
    if (prepared.terms.on == CheckTerms::On::BadTrait) {
        //: The chance that a bad trait wins over the hero.
        answer.caption = PreparedCheckText::tr("that it takes over");
    } else if (const auto* const check = std::get_if<dsa::Check>(&prepared.check)) {
        if (check->traits.aptitude) {
            answer.caption = PreparedCheckText::tr("to pass, with aptitude");
        } else if (check->traits.incompetent) {
            answer.caption = PreparedCheckText::tr("to pass, as incompetent");
        }
    }
    if (prepared.obstacle) {
        return answer;
    }
    if (prepared.withFate) {
        answer.details << PreparedCheckText::tr("%1 with a fate point")
                              .arg(wholePercentText(*prepared.withFate));
    }
    if (!odds.critical().isImpossible() || !odds.botch().isImpossible()) {
        answer.rare << PreparedCheckText::tr("Critical %1").arg(percentText(odds.critical()))
                    << PreparedCheckText::tr("Botch %1").arg(percentText(odds.botch()));
    }
    return answer;
}

QString trackerText(CheckTerms terms, const dsa::Cumulative& state) {
    //: Such as "4 of 10 QS".
    const QString total = PreparedCheckText::tr("%1 of %2 %3")
                              .arg(state.total())
                              .arg(state.goal())
                              .arg(resultTerm(terms));
    using enum dsa::Cumulative::Status;
    switch (state.status()) {
    case Running:
        return PreparedCheckText::tr("Try %1 of %2 is next: %3")
            .arg(state.triesMade() + 1)
            .arg(state.tries())
            .arg(total);
    case Success:
        return PreparedCheckText::tr("Success in %n tries: %1", "Success in %n try: %1",
                                     state.triesMade())
            .arg(total);
    case Partial:
        return PreparedCheckText::tr("Partial success: %1").arg(total);
    case Failure:
        return PreparedCheckText::tr("Not achieved: %1").arg(total);
    case Botch:
        return PreparedCheckText::tr("A botch ends it with nothing");
    }
    return {};
}

QString gainsText(const PreparedCheck& prepared, const dsa::Gains& gains) {
    const auto gainText = [](const QString& name, const Probability& gain) {
        return pairText(name, '+' + percentText(gain));
    };
    QStringList parts{gainText(valueTerm(prepared.terms), gains.value)};
    for (std::size_t die = 0; die < 3; ++die) {
        parts << gainText(prepared.attributes ? abbreviationText((*prepared.attributes)[die])
                                              : PreparedCheckText::tr("Attribute %1").arg(die + 1),
                          gains.attributes[die]);
    }
    parts.removeDuplicates();
    return PreparedCheckText::tr("One more point adds: %1").arg(parts.join(" · "));
}

} // namespace alea::app
