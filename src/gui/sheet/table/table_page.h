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
class StrikePanel;
class TableFight;

/// The game master's view: how every hero is, one log, and the group check or the fight.
class TablePage : public QWidget {
    Q_OBJECT

public:
    /// Needs the sheet's party to be open.
    TablePage(app::Sheet& sheet, QWidget* parent);

    void focusSearch();
    /// In place of the heroes and their check. It needs rules that have combat.
    void showFight(bool shown);

signals:
    void sheetRequested();

private:
    void refresh();
    void listHeroes();

    Form<class Ui_TablePage> ui_;
    app::Sheet& sheet_;
    PartyView* party_;
    /// These are made when they are first shown.
    TableFight* fight_ = nullptr;
    StrikePanel* strike_ = nullptr;
    bool showsFight_ = false;
    std::vector<app::HeroId> listed_;
    std::map<app::HeroId, RosterRow*> rows_;
};

} // namespace alea::gui
