#pragma once

#include "engine/hero/hero.h"

#include <QCoreApplication>
#include <QImage>
#include <QStringList>

#include <vector>

namespace alea::app {

/// What a hero's printed sheet says, in the language of the moment. Paper outlasts wounds, so it
/// shows the rested hero and leaves room for what changes.
struct PaperSheet {
    struct Value {
        QString name;
        QString number;
        /// "Pain at 22/15/7/5".
        QString remark{};
    };
    struct Line {
        QString name;
        QString check;
        QString detail;
        QString value;
        QString chance;
    };
    struct Block {
        QString title;
        std::vector<Line> lines;
    };
    /// Blocks that flow through the same columns.
    struct Part {
        bool hasChecks = false;
        std::vector<Block> blocks;
    };

    explicit PaperSheet(const hero::Hero& hero);

    QString title;
    QString origin;
    /// "Age 27 · Hair black".
    QString facts;
    QImage portrait;
    std::vector<Value> attributes;
    std::vector<Value> derived;
    /// With their maxima.
    std::vector<Value> pools;
    /// The names of those that have levels to tick.
    QStringList conditions;
    std::vector<Part> parts;
    QStringList notes;

    Q_DECLARE_TR_FUNCTIONS(alea::app::PaperSheet)
};

} // namespace alea::app
