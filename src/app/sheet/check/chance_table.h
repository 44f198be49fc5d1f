#pragma once

#include "app/sheet/check/prepared_check.h"

#include <QStringList>

namespace alea::app {

/// The chances of a chart at x = first, first + 1, and so on, in the language of the moment.
struct ChanceTable {
    struct Row {
        QString tick;
        QString name;
        /// One for each header after the first.
        std::vector<Probability> chances;
        /// Stands for a tick that is a word, where that has no room.
        QString sign = {};
    };

    QString title;
    int first = 0;
    QStringList headers;
    std::vector<Row> rows{};
    /// So many of the first rows are failures.
    int failures = 0;
    /// The ticks are numbers that mean nothing without the title.
    bool hasBareTicks = false;
};

/// The results of a check, beside the opponent's if there is one; or the success of a cumulative
/// check by each try.
[[nodiscard]] ChanceTable resultsTable(const PreparedCheck& prepared);
[[nodiscard]] ChanceTable modifierTable(dsa::Rules rules,
                                        const std::vector<dsa::ModifierChance>& curve);

} // namespace alea::app
