#include "gui/sheet/table/table_page.h"

#include "app/sheet/sheet.h"
#include "gui/common/controls/navigation.h"
#include "gui/common/look/roles.h"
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
    followLanguage(this, &TablePage::refresh);
}

void TablePage::focusSearch() {
    party_->focusSearch();
}

void TablePage::refresh() {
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
