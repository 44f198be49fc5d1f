#include "app/roulette/wheel_tables.h"

#include "engine/internal/table_writer.h"

#include <QDateTime>

namespace alea::app {
namespace {

QDateTime timeOf(const roulette::Win& win) {
    return QDateTime::fromString(QString::fromStdString(win.time), Qt::ISODate);
}

} // namespace

QStringList WheelTables::historyHeaders() {
    //: The headings of the history: which draw it was, who won it, and when.
    return {tr("No."), tr("Winner"), tr("Time")};
}

QString WheelTables::timeText(const roulette::Win& win) {
    return QLocale().toString(timeOf(win), QLocale::ShortFormat);
}

std::string WheelTables::historyCsv(const std::vector<roulette::Win>& history) {
    internal::TableWriter table;
    for (const QString& title : historyHeaders()) {
        table.text(title.toStdString());
    }
    table.endRow();
    for (int number = 0; const roulette::Win& win : history) {
        // The one form that every spreadsheet takes for a time.
        const QString time = timeOf(win).toString("yyyy-MM-dd HH:mm:ss");
        table.whole(++number).text(win.name).text(time.toStdString()).endRow();
    }
    return table.take();
}

QString WheelTables::teamName(std::size_t index) {
    return tr("Team %1").arg(index + 1);
}

QString WheelTables::inLine(QStringList names) {
    constexpr qsizetype kLongestUnbroken = 30;
    for (QString& name : names) {
        if (names.size() > 1 && name.size() <= kLongestUnbroken) {
            name.replace(' ', QChar::Nbsp);
        }
    }
    // A name may hold a comma.
    return names.join("\u00A0\u00A0·  ");
}

QString WheelTables::members(const std::vector<std::string>& team) {
    QStringList names;
    std::ranges::transform(team, std::back_inserter(names), &QString::fromStdString);
    return inLine(names);
}

QString WheelTables::teamsText(const std::vector<std::vector<std::string>>& teams) {
    QString text;
    for (std::size_t index = 0; index < teams.size(); ++index) {
        text += teamName(index) + ": " + members(teams[index]) + '\n';
    }
    return text.replace(QChar::Nbsp, ' ');
}

} // namespace alea::app
