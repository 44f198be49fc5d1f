#include "gui/sheet/combat/combat_page.h"

#include "app/sheet/combat/combat_text.h"
#include "app/sheet/combat/combats.h"
#include "app/sheet/pages/entry_edits.h"
#include "gui/common/controls/popups.h"
#include "gui/common/look/roles.h"
#include "gui/common/look/theme.h"
#include "gui/sheet/combat/split_card.h"
#include "gui/sheet/combat/weapon_card.h"
#include "gui/sheet/menus.h"
#include "ui_combat_page.h"

#include <QMenu>

namespace alea::gui {

CombatPage::CombatPage(app::Combats& combats, app::PlayController& play, QWidget* parent)
    : CombatPart(parent), ui_(this) {
    showThrough(ui_->armsScroll);
    attach(combats);
    ui_->arms->attach(combats);
    ui_->fight->attach(combats);
    ui_->combatLog->attach(play);
    ui_->combatLog->hide();
    connect(ui_->combatLog, &LogView::takenBack, this, &CombatPage::picked);
    connect(ui_->arms, &ArmsGrid::picked, this, &CombatPage::picked);
    connect(ui_->fight, &FightView::finished, this, &CombatPage::picked);
    // The fight takes the room that a few weapons leave.
    connect(ui_->arms, &ArmsGrid::refreshed, this, [this] {
        ui_->armsScroll->setMaximumHeight(ui_->arms->layout()->sizeHint().height());
    });
    connect(ui_->gear, &QToolButton::clicked, this,
            [this] { menuUnder(ui_->gear, [this](QMenu& menu) { fillGearMenu(menu); }); });
    connect(ui_->takeHit, &QToolButton::clicked, this, [this](bool takes) {
        this->combats().form.edit([takes](app::StrikeInputs& inputs) {
            inputs.kind = takes ? app::StrikeKind::TakeHit : app::StrikeKind::Attack;
        });
        emit picked();
    });
    connect(ui_->answer, &QToolButton::clicked, this, &CombatPage::answer);
}

void CombatPage::addWeapon() {
    editWeapon(std::nullopt);
}

void CombatPage::resizeEvent(QResizeEvent* /*event*/) {
    const bool isWide = width() > 68 * fontMetrics().height();
    ui_->combatLog->setVisible(isWide);
    ui_->halves->setDirection(isWide ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
    ui_->halves->setSpacing(isWide ? 4 * kGap : ui_->armsColumn->spacing());
    ui_->halves->setStretch(0, 2);
    ui_->halves->setStretch(1, isWide ? 3 : 1);
}

void CombatPage::refresh() {
    const hero::Hero& hero = *combats().fight.library().current();
    const QString worn = fontMetrics().elidedText(app::protectionText(hero), Qt::ElideMiddle,
                                                  20 * fontMetrics().height());
    ui_->gear->setText(withoutMnemonic(worn) + " ▾");
    ui_->combatLog->showHeroes({combats().fight.library().currentId()});
    ui_->takeHit->setChecked(combats().form.inputs().kind == app::StrikeKind::TakeHit);

    const combat::Arm inHand = armInHand();
    std::optional<Message> question = inHand.question;
    for (const combat::TalentSplit& each : combat::splitsOf(hero)) {
        if (!question && each.isOpen() && each.split.talent == inHand.weapon.skill) {
            question = each.question();
        }
    }
    ui_->asking->setVisible(question.has_value());
    ui_->question->setText(question ? app::toText(*question) : QString());
    ui_->answer->setText(inHand.lacksTalent ? tr("Add it…")
                         : inHand.question  ? tr("Edit…")
                                            : tr("Split…"));
}

void CombatPage::fillGearMenu(QMenu& menu) {
    app::HeroLibrary& library = combats().fight.library();
    const hero::Hero& hero = *library.current();
    for (std::size_t place = 0; const hero::Item& item : hero.profile.gear) {
        if (item.armour || std::ranges::any_of(item.weapons, &hero::Weapon::isShield)) {
            addChoice(menu, withoutMnemonic(QString::fromStdString(item.name).simplified()),
                      item.inUse, [&library, place] {
                          app::toggleUse(app::HeroEditor(library), {app::Entry::Kind::Item, place});
                      });
        }
        ++place;
    }
    menu.addSeparator();
    menu.addAction(tr("Add a &weapon or shield…"), this, &CombatPage::addWeapon);
    menu.addAction(tr("Add &armour…"), this, &CombatPage::armourRequested);
    QMenu* const weapons = menu.addMenu(tr("&Edit a weapon"));
    for (const combat::Arm& arm : combat::armsOf(hero)) {
        if (arm.place.item) {
            weapons->addAction(withoutMnemonic(app::armName(arm)), this,
                               [this, place = arm.place] { editWeapon(place); });
        }
    }
    weapons->setEnabled(!weapons->isEmpty());
    if (!combat::splitsOf(hero).empty()) {
        menu.addAction(tr("&Split AT and PA…"), this, &CombatPage::split);
    }
}

void CombatPage::editWeapon(std::optional<combat::ArmPlace> place) {
    popUp(new WeaponCard(combats().fight.library(), place, this), ui_->gear);
}

void CombatPage::split() {
    popUp(new SplitCard(combats().fight.library(), this), ui_->gear);
}

void CombatPage::answer() {
    const combat::Arm inHand = armInHand();
    if (inHand.lacksTalent) {
        emit talentRequested(QString::fromStdString(inHand.weapon.skill));
    } else if (inHand.question) {
        editWeapon(inHand.place);
    } else {
        split();
    }
}

combat::Arm CombatPage::armInHand() const {
    return combat::weaponInHand(combat::armsOf(*combats().fight.library().current()));
}

} // namespace alea::gui
