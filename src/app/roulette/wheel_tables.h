#pragma once

#include "engine/internal/roulette/own_wheel.h"

#include <QCoreApplication>

namespace alea::app {

/// The winners and teams of a wheel, in the language of the moment.
class WheelTables {
    Q_DECLARE_TR_FUNCTIONS(WheelTables)

public:
    [[nodiscard]] static QStringList historyHeaders();
    /// By the clock of the place where it was drawn. Empty for a winner without a time.
    [[nodiscard]] static QString timeText(const roulette::Win& win);
    [[nodiscard]] static std::string historyCsv(const std::vector<roulette::Win>& history);
    [[nodiscard]] static QString teamName(std::size_t index);
    /// For the screen, where a line breaks between names and not within them.
    [[nodiscard]] static QString inLine(QStringList names);
    [[nodiscard]] static QString members(const std::vector<std::string>& team);
    /// A line for each team.
    [[nodiscard]] static QString teamsText(const std::vector<std::vector<std::string>>& teams);
};

} // namespace alea::app
