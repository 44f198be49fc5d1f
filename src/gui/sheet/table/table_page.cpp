#include "gui/sheet/table/table_page.h"

#include "app/sheet/sheet.h"
#include "gui/common/controls/navigation.h"
#include "gui/common/look/roles.h"
#include "gui/sheet/combat/strike_panel.h"
#include "gui/sheet/combat/table_fight.h"
#include "gui/sheet/header/rest_card.h"
#include "gui/sheet/table/party_view.h"
#include "gui/sheet/table/roster_row.h"
#include "ui_table_page.h"

namespace alea::gui {

TablePage::TablePage(app::Sheet& sheet, QWidget* parent)
    : QWidget(parent), ui_(this), sheet_(sheet), party_(new PartyView(sheet.party(), this)) {
    ui_->halves->addWidget(party_, 2);
    forwardFocus(this, party_);
    showThrough(ui_->rosterScroll);
    ui_->tableLog->attach(sheet.play());
    connect(ui_->leaveTable, &QToolButton::clicked, this, &TablePage::sheetRequested);
    connect(ui_->restAll, &QToolButton::clicked, this,
            [this] { RestCard::open(sheet_.play(), sheet_.party().presentIds(), ui_->restAll); });
    connect(&sheet.party(), &app::PartyController::changed, this, &TablePage::refresh);
    connect(ui_->tableSwitch, &SegmentedControl::chosen, this,
            [this](int page) { showFight(page == 1); });
    followLanguage(this, &TablePage::refresh);
    if (sheet.combats().fight.isUnderWay()) {
        showFight(true);
    }
}

void TablePage::focusSearch() {
    showFight(false);
    party_->focusSearch();
}

void TablePage::showFight(bool shown) {
    if (shown && fight_ == nullptr) {
        fight_ = new TableFight(sheet_.combats(), ui_->rosterCard);
        strike_ = new StrikePanel(sheet_.combats(), this);
        ui_->rosterColumn->insertWidget(1, fight_, 5);
        ui_->halves->addWidget(strike_, 2);
        placeInTabOrder(fight_, ui_->rosterTop);
        connect(fight_, &TableFight::finished, strike_, &StrikePanel::focusDice);
    }
    if (std::exchange(showsFight_, shown) != shown) {
        ui_->tableSwitch->setCurrent(shown ? 1 : 0);
        (shown ? static_cast<QWidget*>(party_) : strike_)->hide();
        (shown ? static_cast<QWidget*>(strike_) : party_)->show();
        ui_->rosterScroll->setHidden(shown);
        fight_->setVisible(shown);
        forwardFocus(this, shown ? static_cast<QWidget*>(strike_) : party_);
    }
    if (shown) {
        strike_->focusDice();
    }
}

void TablePage::refresh() {
    const bool fights = combat::hasCombat(sheet_.hero().rules);
    if (!fights) {
        showFight(false);
    }
    ui_->tableSwitch->setLabels({tr("Heroes"), tr("Fight")});
    ui_->tableSwitch->setCurrent(showsFight_ ? 1 : 0);
    ui_->tableSwitch->setVisible(fights);
    if (listed_ != sheet_.library().ids()) {
        listHeroes();
    }
    for (const auto& [id, row] : rows_) {
        row->refresh();
    }
    ui_->tableLog->showHeroes(sheet_.party().presentIds());
    // The log takes the room that a small party leaves.
    ui_->rosterScroll->setMaximumHeight(ui_->rosterBody->sizeHint().height());
}

void TablePage::listHeroes() {
    listed_ = sheet_.library().ids();
    std::erase_if(rows_, [this](const auto& row) {
        const bool isGone = !sheet_.library().find(row.first);
        if (isGone) {
            delete row.second;
        }
        return isGone;
    });
    for (int place = 0; const app::HeroId& id : listed_) {
        RosterRow*& row = rows_[id];
        if (row == nullptr) {
            row = new RosterRow(sheet_, id, ui_->rosterBody);
            connect(row, &RosterRow::sheetRequested, this, &TablePage::sheetRequested);
            connect(row, &RosterRow::finished, this, &TablePage::focusSearch);
        }
        ui_->rosterRows->removeWidget(row);
        ui_->rosterRows->insertWidget(place++, row);
        row->show();
    }
    placeInTabOrder(ui_->rosterBody, ui_->rosterTop);
}

} // namespace alea::gui
