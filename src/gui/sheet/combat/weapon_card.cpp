#include "gui/sheet/combat/weapon_card.h"

#include "app/sheet/combat/combat_text.h"
#include "app/sheet/profile_text.h"
#include "engine/internal/combat/ruleset.h"
#include "gui/common/controls/choices.h"
#include "gui/common/controls/navigation.h"
#include "ui_weapon_card.h"

#include <QCompleter>

namespace alea::gui {

WeaponCard::WeaponCard(app::HeroLibrary& library, std::optional<combat::ArmPlace> place,
                       QWidget* parent)
    : CombatCard(library, parent), ui_(this), editor_(library), place_(place),
      skills_(combat::skillsOf(editor_.hero().rules)) {
    for (const combat::Skill& each : skills_) {
        ui_->skill->addItem(app::wordingText(each.name));
    }
    for (NumberBox* box : {ui_->weaponAttack, ui_->weaponParry, ui_->weaponInitiative}) {
        box->showPlusSign();
        box->setLimits(hero::kCombatBonusRange);
    }
    ui_->threshold->setLimits(0, hero::kCombatBonusRange.max);
    ui_->step->setLimits(1, hero::kCombatBonusRange.max);
    for (QWidget* part : std::initializer_list<QWidget*>{
             ui_->weaponInitiative, ui_->weaponInitiativeLabel, ui_->step, ui_->stepLabel}) {
        part->setVisible(combat::rulesetOf(editor_.hero().rules).hasWeaponSteps);
    }
    ui_->weaponName->setMinimumWidth(14 * fontMetrics().height());
    ui_->removeWeapon->setVisible(place.has_value());
    if (place) {
        const hero::Item& item = editor_.hero().profile.gear.at(*place->item);
        ui_->weaponName->setText(QString::fromStdString(item.name));
        showWeapon(item.weapons.at(place->use), item.initiative);
    } else {
        const auto melee = std::ranges::find(skills_, false, &combat::Skill::ranged);
        showWeapon({.skill = melee->id, .damage = hero::Damage()}, 0);
    }
    offerKnown();
    watchNumbers(ui_->weaponProblem);
    forwardFocus(this, ui_->weaponName);
    connect(ui_->skill, &QComboBox::currentIndexChanged, this, &WeaponCard::enableFields);
    connect(ui_->saveWeapon, &QPushButton::clicked, this, &WeaponCard::submit);
    connect(ui_->removeWeapon, &QPushButton::clicked, this,
            [this] { editor_.removeItem(*place_->item); });
}

bool WeaponCard::save() {
    const hero::Hero& hero = editor_.hero();
    const std::size_t place = place_ ? *place_->item : hero.profile.gear.size();
    hero::Item item = place_
                          ? hero.profile.gear.at(place)
                          : hero::Item{.name = {}, .inUse = true, .custom = true, .weapons = {{}}};
    item.name = ui_->weaponName->text().simplified().toStdString();
    if (item.name.empty()) {
        ui_->weaponProblem->report([] { return tr("Gear needs a name."); }, ui_->weaponName);
        return false;
    }
    if (ui_->skill->currentIndex() < 0) {
        ui_->weaponProblem->report([] { return tr("Choose its technique."); }, ui_->skill);
        return false;
    }
    hero::Weapon weapon = weapon_;
    weapon.damage.reset();
    if (ui_->weaponDamage->isEnabled()) {
        const auto damage = combat::parseDamage(ui_->weaponDamage->text().toStdString());
        if (!ui_->weaponProblem->check(damage, ui_->weaponDamage)) {
            return false;
        }
        weapon.damage = *damage;
    }
    const int threshold = ui_->threshold->value();
    if (skill().id != weapon.skill || weapon.thresholds.empty() ||
        weapon.thresholds.front().value != threshold) {
        weapon.thresholds = threshold == 0
                                ? decltype(weapon.thresholds)()
                                : combat::thresholdsFor(hero.rules, skill().id, threshold);
    }
    weapon.skill = skill().id;
    weapon.attack = ui_->weaponAttack->value();
    weapon.parry = ui_->weaponParry->value();
    weapon.step = ui_->step->value();
    item.initiative = ui_->weaponInitiative->value();
    item.weapons.at(place_ ? place_->use : 0) = std::move(weapon);
    editor_.saveItem(place, item);
    return true;
}

void WeaponCard::offerKnown() {
    const std::vector<hero::Item> known = combat::knownWeaponsFor(editor_.hero());
    QStringList names;
    for (const hero::Item& item : known) {
        names << QString::fromStdString(item.name);
    }
    suggest(ui_->weaponName, names);
    const auto fill = [this, known, names](const QString& name) {
        if (const qsizetype place = names.indexOf(name); place >= 0) {
            const hero::Item& item = known[static_cast<std::size_t>(place)];
            showWeapon(item.weapons.front(), item.initiative);
        }
    };
    // A new name for an old weapon may pass through a known one: "Speer des Zorns".
    if (place_) {
        connect(ui_->weaponName->completer(), qOverload<const QString&>(&QCompleter::activated),
                this, fill);
    } else {
        connect(ui_->weaponName, &QLineEdit::textChanged, this, fill);
    }
}

void WeaponCard::showWeapon(const hero::Weapon& weapon, int initiative) {
    weapon_ = weapon;
    const auto known = std::ranges::find(skills_, weapon.skill, &combat::Skill::id);
    ui_->skill->setCurrentIndex(known == skills_.end() ? -1
                                                       : static_cast<int>(known - skills_.begin()));
    ui_->weaponDamage->setText(weapon.damage ? app::damageText(*weapon.damage) : QString());
    ui_->weaponAttack->display(weapon.attack);
    ui_->weaponParry->display(weapon.parry);
    ui_->weaponInitiative->display(initiative);
    ui_->threshold->display(weapon.thresholds.empty() ? 0 : weapon.thresholds.front().value);
    ui_->step->display(weapon.step);
    enableFields();
}

void WeaponCard::enableFields() {
    const bool strikes = skill().id != hero::kShieldSkill41;
    ui_->weaponDamage->setEnabled(strikes);
    for (NumberBox* box : {ui_->weaponAttack, ui_->weaponParry, ui_->weaponInitiative}) {
        box->setEnabled(!skill().ranged);
    }
    for (NumberBox* box : {ui_->threshold, ui_->step}) {
        box->setEnabled(strikes && !skill().ranged);
    }
}

const combat::Skill& WeaponCard::skill() const {
    static const combat::Skill kUnknown;
    const int place = ui_->skill->currentIndex();
    return place < 0 ? kUnknown : skills_.at(static_cast<std::size_t>(place));
}

} // namespace alea::gui
