#pragma once

#include "gui/common/controls/data_table.h"
#include "gui/sheet/combat/combat_part.h"

namespace alea::gui {

/// The fight at the game master's table, over each hero's chance against each foe.
class TableFight : public CombatPart {
    Q_OBJECT

public:
    TableFight(app::Combats& combats, QWidget* parent);

signals:
    /// The dice are next.
    void finished();

private:
    void refresh() override;

    Form<class Ui_TableFight> ui_;
    DataTableModel model_;
};

} // namespace alea::gui
