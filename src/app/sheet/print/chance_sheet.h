#pragma once

#include "engine/hero/hero.h"

#include <QCoreApplication>
#include <QStringList>

#include <vector>

namespace alea::app {

/// What a hero's printed table of odds says, in the language of the moment. Paper outlasts wounds,
/// so the chances are those of the rested hero.
struct ChanceSheet {
    struct Cell {
        QString text;
        /// From 0 to 1, for the cell's bar.
        double share = 0;
    };

    struct Row {
        QString name;
        QString check;
        QString value;
        /// One for each column, or none and a `remark` that says why.
        std::vector<Cell> cells;
        QString remark;
    };

    struct Section {
        QString title;
        std::vector<Row> rows;
    };

    struct Column {
        QString modifier;
        /// "easier" or "harder": the sign means opposite things in the two editions.
        QString meaning;
        bool isUnmodified = false;
    };

    explicit ChanceSheet(const hero::Hero& hero);

    QString title;
    QString attributes;
    QString assumptions;
    /// From easy to hard.
    std::vector<Column> columns;
    std::vector<Section> sections;

    Q_DECLARE_TR_FUNCTIONS(alea::app::ChanceSheet)
};

} // namespace alea::app
