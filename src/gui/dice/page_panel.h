#pragma once

#include "app/dice/files/exporter.h"
#include "app/dice/files/spreadsheet.h"
#include "gui/dice/results/figure.h"

#include <QWidget>

namespace alea::gui {

/// A page of the Dice tab: its own controls, below the shared inputs, and the figures beside them.
class PagePanel : public QWidget {
    Q_OBJECT

public:
    using QWidget::QWidget;

    /// Shows the state of the moment, and gives the figures that go with it.
    [[nodiscard]] virtual QList<Figure> refresh(Room room) = 0;
    /// Whether the figures belong to earlier inputs.
    [[nodiscard]] virtual bool isStale() const = 0;
    /// Dims those of its own widgets that show a stale result.
    virtual void showStale() {}
    /// Empty while there is no result.
    [[nodiscard]] virtual app::Exporter::Maker table(app::TableFormat format) const = 0;
    /// Empty for a page that has none.
    [[nodiscard]] virtual app::Exporter::Maker statistics(app::TableFormat /*format*/) const {
        return {};
    }

    /// A new widget that shows beside the figures of a slide, or null.
    [[nodiscard]] virtual QWidget* makeAside() const = 0;

    /// What Enter and Space do.
    virtual void act() {}
    /// Hides its editors, and tells whether anything is left to show.
    virtual bool setStaged(bool /*staged*/) { return false; }

signals:
    void changed();
};

} // namespace alea::gui
