#include "gui/sheet/combat/foe_card.h"

#include "app/sheet/combat/combat_text.h"
#include "gui/common/controls/navigation.h"
#include "ui_foe_card.h"

namespace alea::gui {

using combat::Foe;

FoeCard::FoeCard(app::FightController& fight, std::string id, QWidget* parent)
    : CombatCard(fight.library(), parent), ui_(this), fight_(fight), id_(std::move(id)) {
    const bool adds = id_.empty();
    const bool hasWounds = combat::rulesetOf(fight.rules()).hasWounds;
    for (const auto& [box, member] : numbers()) {
        box->setLimits(member == &Foe::wounds ? hero::kWoundsRange : combat::kFoeValueRange);
    }
    ui_->foeLife->setLimits(combat::kFoeLifeRange);
    ui_->times->setLimits(1, combat::kMostFoes);
    ui_->times->display(1);
    ui_->foeDamage->setFixedWidth(5 * fontMetrics().height());
    ui_->foeReach->addItems(app::reachNames());
    ui_->relentless->setText(hasWounds ? tr("Fights on to 0 life points") : tr("Feels no pain"));
    ui_->saveFoe->setText(adds ? tr("Add") : tr("Save"));
    for (const auto& [label, box, isShown] :
         {std::tuple(ui_->foeConstitutionLabel, ui_->foeConstitution, hasWounds),
          std::tuple(ui_->foeWoundsLabel, ui_->foeWounds, hasWounds && !adds),
          std::tuple(ui_->timesLabel, ui_->times, adds)}) {
        label->setVisible(isShown);
        box->setVisible(isShown);
    }
    for (const Foe& foe : fight.fight().kept) {
        ui_->kept->addItem(QString::fromStdString(foe.name));
    }
    ui_->keptRow->setVisible(adds && ui_->kept->count() > 0);
    ui_->forget->setEnabled(false);
    //: The name that a new foe has at first.
    showFoe(adds ? Foe{.name = tr("Bandit").toStdString()} : *fight.fight().foeWith(id_));

    watchNumbers(ui_->foeProblem);
    forwardFocus(this, ui_->foeName);
    ui_->foeName->selectAll();
    connect(ui_->kept, &QComboBox::activated, this, [this](int place) {
        showFoe(fight_.fight().kept.at(static_cast<std::size_t>(place)));
        ui_->forget->setEnabled(true);
    });
    connect(ui_->forget, &QToolButton::clicked, this,
            [this] { fight_.forgetFoe(ui_->kept->currentText().toStdString()); });
    connect(ui_->saveFoe, &QPushButton::clicked, this, &FoeCard::submit);
}

bool FoeCard::save() {
    const auto damage = combat::parseDamage(ui_->foeDamage->text().toStdString());
    if (!ui_->foeProblem->check(damage, ui_->foeDamage)) {
        return false;
    }
    Foe foe{.id = id_,
            .name = ui_->foeName->text().simplified().toStdString(),
            .life = {ui_->foeLife->value(), ui_->foeLife->value()},
            .damage = *damage,
            .reach = static_cast<combat::Reach>(ui_->foeReach->currentIndex()),
            .relentless = ui_->relentless->isChecked()};
    for (const auto& [box, member] : numbers()) {
        foe.*member = box->value();
    }
    const bool keep = ui_->keepFoe->isChecked();
    return ui_->foeProblem->check(id_.empty() ? fight_.addFoes(foe, ui_->times->value(), keep)
                                              : fight_.editFoe(foe, keep));
}

void FoeCard::showFoe(const Foe& foe) {
    ui_->foeName->setText(QString::fromStdString(foe.name));
    ui_->foeLife->display(foe.life.maximum);
    ui_->foeDamage->setText(app::damageText(foe.damage));
    ui_->foeReach->setCurrentIndex(static_cast<int>(foe.reach));
    ui_->relentless->setChecked(foe.relentless);
    for (const auto& [box, member] : numbers()) {
        box->display(foe.*member);
    }
}

std::vector<std::pair<NumberBox*, int Foe::*>> FoeCard::numbers() const {
    return {{ui_->foeAttack, &Foe::attack},         {ui_->foeParry, &Foe::parry},
            {ui_->foeDodge, &Foe::dodge},           {ui_->foeProtection, &Foe::protection},
            {ui_->foeInitiative, &Foe::initiative}, {ui_->foeConstitution, &Foe::constitution},
            {ui_->foeWounds, &Foe::wounds}};
}

} // namespace alea::gui
