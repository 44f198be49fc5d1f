#include "app/sheet/check/log_text.h"

#include "app/sheet/check/check_text.h"
#include "engine/hero/hero_check.h"

#include <QCoreApplication>
#include <QDateTime>

namespace alea::app {
namespace {

struct LogText {
    Q_DECLARE_TR_FUNCTIONS(alea::app::LogText)
};

QString loggedSubject(const hero::LogEntry& entry) {
    QString name = LogText::tr("Free check");
    if (entry.attribute) {
        name = attributeText(*entry.attribute);
    } else if (!entry.talentName.empty()) {
        name = QString::fromStdString(
            hero::talentName(entry.talentId, entry.talentName, heroLanguage()));
    }
    return entry.modifier == 0 ? name : name + ' ' + modifierText(entry.rules, entry.modifier);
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

} // namespace

QString logText(const hero::LogEntry& entry, bool alwaysDated) {
    const QDateTime time = QDateTime::fromSecsSinceEpoch(entry.time);
    const QString when = alwaysDated || time.date() != QDate::currentDate()
                             ? time.toString("yyyy-MM-dd HH:mm")
                             : time.toString("HH:mm");
    const QString verdict =
        outcomeText(entry.rules, hero::outcomeOf(entry), entry.result.has_value());
    return QString("%1  %2: %3")
        .arg(when, loggedSubject(entry), (QStringList(verdict) + loggedRemarks(entry)).join(" · "));
}

} // namespace alea::app
