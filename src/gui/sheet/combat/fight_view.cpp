#include "gui/sheet/combat/fight_view.h"

#include "gui/common/controls/navigation.h"
#include "gui/common/controls/popups.h"
#include "gui/common/look/roles.h"
#include "gui/sheet/combat/fight_row.h"
#include "gui/sheet/combat/foe_card.h"
#include "gui/sheet/menus.h"
#include "ui_fight_view.h"

#include <QMenu>
#include <QShortcut>

namespace alea::gui {

FightView::FightView(QWidget* parent) : CombatPart(parent), ui_(this) {
    showThrough(ui_->fightScroll);
    // A button's own shortcut clicks it only after a pause, in which the next keys go astray.
    for (const auto& [keys, button] :
         {std::pair("Ctrl+Shift+F", ui_->addFoe), std::pair("Ctrl+I", ui_->rollInitiative),
          std::pair("Ctrl+J", ui_->nextTurn)}) {
        connect(new QShortcut(QKeySequence(keys), this), &QShortcut::activated, button,
                &QToolButton::click);
    }
}

void FightView::connectControls() {
    connect(ui_->addFoe, &QToolButton::clicked, this,
            [this] { popUp(new FoeCard(combats().fight, {}, this), ui_->addFoe); });
    connect(ui_->rollInitiative, &QToolButton::clicked, this, [this] {
        combats().fight.rollInitiative();
        emit finished();
    });
    connect(ui_->nextTurn, &QToolButton::clicked, this, [this] {
        combats().fight.nextTurn();
        emit finished();
    });
    connect(ui_->fightMenu, &QToolButton::clicked, this, &FightView::openMenu);
}

void FightView::refresh() {
    const combat::Fight& fight = combats().fight.fight();
    ui_->fightTitle->setText(fight.round == 0 ? tr("Fight")
                                              : tr("Fight · round %1").arg(fight.round));
    ui_->nextTurn->setText(fight.round == 0 ? tr("New round") : tr("Next turn"));
    ui_->fightProblem->withdraw();

    const std::vector<combat::Member>& members = combats().fight.members();
    std::vector<std::string> ids(members.size());
    std::ranges::transform(members, ids.begin(), &combat::Member::id);
    if (ids != listed_) {
        listMembers(ids);
    }
    for (const combat::Member& member : members) {
        rows_.at(member.id)->refresh(member);
    }
    const combat::Member* const target = combats().form.target();
    follow(shownTarget_, target != nullptr ? target->id : "");
    follow(shownActor_, combats().form.actor().id);
    follow(shownTurn_, fight.turn);
}

void FightView::follow(std::string& shown, const std::string& id) {
    if (std::exchange(shown, id) != id && rows_.contains(id)) {
        scrollIntoView(rows_.at(id));
    }
}

void FightView::listMembers(const std::vector<std::string>& ids) {
    listed_ = ids;
    std::erase_if(rows_, [&ids](const auto& row) {
        const bool isGone = std::ranges::count(ids, row.first) == 0;
        if (isGone) {
            // Its own menu may be what removes it.
            row.second->hide();
            row.second->deleteLater();
        }
        return isGone;
    });
    QWidget* before = ui_->fightTop;
    for (int place = 0; const std::string& id : ids) {
        FightRow*& row = rows_[id];
        if (row == nullptr) {
            row = new FightRow(combats(), id, *ui_->fightProblem, ui_->fightBody);
            connect(row, &FightRow::finished, this, &FightView::finished);
        }
        ui_->fightRows->removeWidget(row);
        ui_->fightRows->insertWidget(place++, row);
        row->show();
        placeInTabOrder(row, std::exchange(before, row));
    }
}

void FightView::openMenu() {
    menuUnder(ui_->fightMenu, [this](QMenu& menu) {
        app::FightController& fight = combats().fight;
        if (combat::rulesetOf(fight.rules()).hasWounds) {
            addChoice(menu, tr("Few &life points make rolls harder"), fight.fight().lowLife,
                      [&fight] { fight.setLowLife(!fight.fight().lowLife); });
        }
        menu.addAction(tr("&End the fight"), &fight, &app::FightController::endFight);
    });
}

} // namespace alea::gui
