#pragma once

#include "gui/sheet/combat/combat_part.h"

#include <map>
#include <string>
#include <vector>

namespace alea::gui {

class FightRow;

/// All who are in the fight in the order of initiative, under the buttons that run it.
class FightView : public CombatPart {
    Q_OBJECT

public:
    explicit FightView(QWidget* parent = nullptr);

signals:
    /// The dice are next.
    void finished();

private:
    void connectControls() override;
    void refresh() override;
    void listMembers(const std::vector<std::string>& ids);
    /// Scrolls to that row if it is another than the last time.
    void follow(std::string& shown, const std::string& id);
    void openMenu();

    Form<class Ui_FightView> ui_;
    std::vector<std::string> listed_;
    std::map<std::string, FightRow*> rows_;
    std::string shownTarget_;
    std::string shownActor_;
    std::string shownTurn_;
};

} // namespace alea::gui
