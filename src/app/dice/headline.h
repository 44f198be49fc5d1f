#pragma once

#include <QList>
#include <QString>

namespace alea::app {

/// The words and figures above a chart.
struct Headline {
    struct Tile {
        QString figure;
        /// What the figure is; among several tiles, the formula's name.
        QString caption;
        QString detail = {};
        QString tip = {};
        /// Its formula's place, which gives the colour.
        int formula = 0;
    };

    /// Stands above several tiles, or in place of any.
    QString title = {};
    QList<Tile> tiles = {};
    /// What the chart's marks mean.
    QString key = {};
};

} // namespace alea::app
