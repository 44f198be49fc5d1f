#include "gui/sheet/combat/table_fight.h"

#include "app/sheet/combat/combat_text.h"
#include "app/sheet/combat/combats.h"
#include "gui/common/look/roles.h"
#include "gui/common/look/theme.h"
#include "ui_table_fight.h"

namespace alea::gui {

TableFight::TableFight(app::Combats& combats, QWidget* parent) : CombatPart(parent), ui_(this) {
    attach(combats);
    ui_->tableFight->attach(combats);
    ui_->grid->setModel(&model_);
    styleTable(ui_->grid);
    ui_->grid->setAlternatingRowColors(false);
    ui_->grid->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    whenEventComes(this, {QEvent::Resize}, [this](const QEvent&) { refreshIfShown(); });
    connect(ui_->tableFight, &FightView::finished, this, &TableFight::finished);
    connect(ui_->gridFold, &Fold::toggled, this, &TableFight::refreshIfShown);
    connect(&combats.grid, &app::GridJob::changed, this, &TableFight::refreshIfShown);
}

void TableFight::refresh() {
    const bool hasFoes = !combats().fight.fight().foes.empty();
    ui_->gridFold->setVisible(hasFoes);
    ui_->grid->setVisible(hasFoes && ui_->gridFold->isChecked());
    if (ui_->grid->isHidden()) {
        return;
    }
    combats().grid.request(combats().fight.members());
    const auto grid = std::make_shared<const app::GridJob::Grid>(combats().grid.grid());
    const auto oddsAt = [grid](int row, int column) -> const Result<combat::DuelOdds>* {
        const auto place = static_cast<std::size_t>((row * std::ssize(grid->heroes)) + column - 1);
        return column > 0 && place < grid->cells.size() ? &grid->cells[place] : nullptr;
    };
    DataTable table{.headers = {QString()}, .rows = static_cast<int>(grid->foes.size())};
    const int room = (width() / static_cast<int>(grid->heroes.size() + 1)) - (2 * kGap);
    for (const std::string& name : grid->heroes) {
        table.headers << fontMetrics().elidedText(QString::fromStdString(name).simplified(),
                                                  Qt::ElideRight, room);
    }
    table.cell = [grid, oddsAt](int row, int column) {
        const auto* odds = oddsAt(row, column);
        if (odds == nullptr) {
            return column == 0
                       ? QString::fromStdString(grid->foes.at(static_cast<std::size_t>(row)))
                       : QString("…");
        }
        return !*odds                ? QString("–")
               : (*odds)->never == 1 ? tr("never ends")
                                     : app::wholePercentText(app::asChance((*odds)->aWins));
    };
    table.shade = [oddsAt](int row, int column) {
        const auto* odds = oddsAt(row, column);
        return odds != nullptr && *odds ? (*odds)->aWins : 0.0;
    };
    model_.setTable(std::move(table));
    ui_->grid->setToolTip(
        tr("As they are now, with the weapon in hand and no manoeuvre. A dash "
           "stands where one is down, has too many life points, or holds a weapon with a “?”."));
    ui_->grid->setMaximumHeight(ui_->grid->horizontalHeader()->sizeHint().height() +
                                ui_->grid->verticalHeader()->length() + kGap / 2);
}

} // namespace alea::gui
