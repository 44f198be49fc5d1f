#pragma once

#include "app/sheet/hero_library.h"
#include "gui/common/look/when_changed.h"

#include <QWidget>

namespace alea::app {
class Sheet;
}

namespace alea::gui {

/// One hero at the game master's table: pools, resistances and conditions, or only the name of one
/// who is absent.
class RosterRow : public QWidget {
    Q_OBJECT

public:
    RosterRow(app::Sheet& sheet, app::HeroId id, QWidget* parent);

    /// Needs the hero to exist.
    void refresh();

signals:
    /// The hero is the current one by then.
    void sheetRequested();
    /// The game master is done typing here.
    void finished();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Form<class Ui_RosterRow> ui_;
    app::Sheet& sheet_;
    app::HeroId id_;
};

} // namespace alea::gui
