#pragma once

#include "app/sheet/hero_library.h"
#include "gui/common/look/when_changed.h"

#include <QWidget>

#include <map>

namespace alea::app {
class Sheet;
}

namespace alea::gui {

class PartyView;
class RosterRow;

/// The game master's view: how every hero is, one log, and the group check.
class TablePage : public QWidget {
    Q_OBJECT

public:
    /// Needs the sheet's party to be open.
    TablePage(app::Sheet& sheet, QWidget* parent);

    void focusSearch();

signals:
    void sheetRequested();

private:
    void refresh();
    void listHeroes();

    Form<class Ui_TablePage> ui_;
    app::Sheet& sheet_;
    PartyView* party_;
    std::vector<app::HeroId> listed_;
    std::map<app::HeroId, RosterRow*> rows_;
};

} // namespace alea::gui
