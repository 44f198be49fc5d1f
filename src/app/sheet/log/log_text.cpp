#include "app/sheet/log/log_text.h"

#include "app/common/text.h"
#include "app/sheet/check/check_text.h"
#include "app/sheet/combat/combat_text.h"
#include "app/sheet/profile_text.h"
#include "engine/hero/hero_check.h"
#include "engine/internal/hero/catalogue.h"

#include <QCoreApplication>
#include <QDateTime>

namespace alea::app {
namespace {

struct LogText {
    Q_DECLARE_TR_FUNCTIONS(alea::app::LogText)
};

QString loggedName(const hero::LogEntry& entry) {
    if (entry.attribute) {
        return attributeText(*entry.attribute);
    }
    return entry.talentName.empty() ? LogText::tr("Free check")
                                    : QString::fromStdString(hero::shownName(
                                          entry.talentId, entry.talentName, heroLanguage()));
}

CheckTerms loggedTerms(const hero::Hero& hero, const hero::LogEntry& entry) {
    if (entry.details.onBadTrait) {
        return {entry.rules, CheckTerms::On::BadTrait};
    }
    if (entry.attribute) {
        return {entry.rules, CheckTerms::On::Attribute};
    }
    return termsOf(entry.rules, hero::talentWithId(hero, entry.talentId));
}

QStringList loggedRemarks(const hero::LogEntry& entry) {
    using enum hero::LogEntry::Kind;
    QStringList remarks;
    if (entry.kind == Routine) {
        remarks << LogText::tr("by routine");
    } else if (entry.kind == Cumulative) {
        remarks << LogText::tr("one try of several");
    } else if (entry.kind == Opposed) {
        remarks << (entry.won    ? LogText::tr("opposed and won")
                    : entry.lost ? LogText::tr("opposed and lost")
                                 : LogText::tr("opposed, a draw"));
    }
    if (entry.details.inGroup) {
        remarks << LogText::tr("in a group check");
    }
    if (entry.spentFatePoint) {
        remarks << LogText::tr("with a fate point");
    }
    if (!entry.faces.empty()) {
        //: The faces of the dice, and the attribute values that they met.
        remarks << LogText::tr("%1 against %2")
                       .arg(numbersText(entry.faces, ' '), numbersText(entry.targets));
    }
    return remarks;
}

QString eventName(const hero::Event& event) {
    if (event.kind != hero::Event::Kind::PointsChanged || event.changes.empty()) {
        return event.kind == hero::Event::Kind::FateRefilled ? LogText::tr("Fate points refilled")
                                                             : LogText::tr("Rested");
    }
    const hero::PoolChange& change = event.changes.front();
    if (change.maximum != 0) {
        return LogText::tr("New maximum");
    }
    if (change.pool == hero::Pool::Life) {
        return change.after < change.before ? LogText::tr("Took damage") : LogText::tr("Healed");
    }
    return change.after < change.before ? LogText::tr("Spent") : LogText::tr("Regained");
}

} // namespace

LogLine logLine(const hero::Hero& hero, const hero::LogEntry& entry) {
    const CheckTerms terms = loggedTerms(hero, entry);
    const dsa::CheckOutcome outcome = hero::outcomeOf(entry);
    QStringList paid;
    for (const hero::PoolChange& change : entry.details.payment) {
        paid << pointsText(change.pool, change.before - change.after);
    }

    const QString name = loggedName(entry).simplified();
    const bool isPlain = entry.modifier == 0;
    LogLine line;
    line.subject = isPlain ? name : name + ' ' + signedText(entry.modifier);
    line.dice = numbersText(entry.faces, ' ');
    QStringList brief = QStringList(briefOutcomeText(terms, outcome)) + paid;
    if (entry.spentFatePoint) {
        brief << poolAbbreviation(hero::Pool::Fate);
    }
    line.result = brief.join(" · ");
    line.whole = QString("%1: %2").arg(
        isPlain ? name : name + ' ' + modifierText(entry.rules, entry.modifier),
        (QStringList(outcomeText(terms, outcome)) + paid + loggedRemarks(entry)).join(" · "));
    line.isGood = terms.isGood(outcome);
    return line;
}

LogLine logLine(const hero::Event& event) {
    QStringList changes;
    QStringList gains;
    for (const auto& [pool, before, after, maximum] : event.changes) {
        changes << QString("%1 %2 → %3").arg(poolText(pool), countText(before), countText(after));
        gains << '+' + pointsText(pool, after - before);
    }
    if (event.wounds > 0 && !changes.isEmpty()) {
        changes.last() += ", " + woundsText(event.wounds);
    }
    LogLine line;
    line.subject = eventName(event);
    line.dice = numbersText(event.faces, ' ');
    line.result = (changes.size() > 1 ? gains : changes).join(", ");
    line.whole = line.subject + (changes.isEmpty() ? "" : ": " + changes.join(", ")) +
                 (line.dice.isEmpty() ? "" : " · " + LogText::tr("dice %1").arg(line.dice));
    return line;
}

QString shortTimeText(hero::Moment moment) {
    const QDateTime time = QDateTime::fromSecsSinceEpoch(moment.seconds);
    //: The day of an entry in the log, in the format of QDate. Keep it short.
    const QString day = LogText::tr("MMM d");
    return QLocale().toString(time, time.date() == QDate::currentDate() ? "HH:mm" : day);
}

QString fullTimeText(hero::Moment moment) {
    return QDateTime::fromSecsSinceEpoch(moment.seconds).toString("yyyy-MM-dd HH:mm");
}

} // namespace alea::app
