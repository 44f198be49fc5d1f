#pragma once

#include "app/dice/headline.h"
#include "gui/common/charts/chart.h"

namespace alea::gui {

/// A line of a card's View menu. One without a text is a separator.
struct ViewChoice {
    QString text = {};
    bool checked = false;
    std::function<void()> choose = {};
};

/// All that a card of results shows and does, on screen or on a slide.
struct Figure {
    app::Headline headline = {};
    /// Without any series, its table stands in its place.
    Chart chart = {};
    QString footnote = {};
    QList<ViewChoice> choices = {};
    /// Takes the x that was clicked.
    std::function<void(double)> pick = {};
    /// Only the headline is left. Where there is `fold`, a button calls it to change that.
    bool folded = false;
    std::function<void()> fold = {};
};

/// How much there is to fill with figures.
enum class Room { Slide, Window, WideWindow };

} // namespace alea::gui
