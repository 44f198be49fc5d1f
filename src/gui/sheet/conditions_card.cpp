#include "gui/sheet/conditions_card.h"

#include "app/sheet/hero_text.h"
#include "app/sheet/sheet.h"
#include "engine/internal/dsa/edition.h"
#include "gui/common/look/roles.h"
#include "ui_conditions_card.h"

namespace alea::gui {

ConditionsCard::ConditionsCard(QWidget* parent) : QFrame(parent), ui_(this) {
    using hero::Conditions;
    levels_ = {{ui_->encumbrance, &Conditions::encumbrance},
               {ui_->confusion, &Conditions::confusion},
               {ui_->fear, &Conditions::fear},
               {ui_->paralysis, &Conditions::paralysis},
               {ui_->rapture, &Conditions::rapture},
               {ui_->stupor, &Conditions::stupor}};
    const QStringList levelNames{"–", "I", "II", "III", "IV"};
    for (const auto& [box, level] : levels_) {
        box->addItems(levelNames);
    }
    // The first choice lets pain follow the life points.
    ui_->pain->addItems(QStringList(QString()) + levelNames);
    ui_->armourValue->setLimits(hero::kEncumbrance41Range);
    ui_->armourValue->setKeyboardTracking(false);
    ui_->problem->watch(ui_->armourValue);

    for (const dsa::Attribute attribute : app::kAttributes) {
        const auto place = static_cast<int>(attribute);
        const auto& change =
            changes_.emplace_back(attribute, new QLabel(this), new NumberBox(this));
        change.label->setAlignment(Qt::AlignCenter);
        setRole(change.label, Role::Muted);
        change.box->setObjectName(QString("temporary%1").arg(place));
        change.box->setButtonSymbols(QAbstractSpinBox::NoButtons);
        change.box->showPlusSign();
        change.box->setAlignment(Qt::AlignCenter);
        change.box->setLimits(dsa::kModifierRange);
        ui_->problem->watch(change.box);
        ui_->changesGrid->addWidget(change.label, 0, place);
        ui_->changesGrid->addWidget(change.box, 1, place);
    }
}

void ConditionsCard::attach(app::Sheet& sheet) {
    sheet_ = &sheet;
    for (const auto& [box, member] : levels_) {
        connect(box, &QComboBox::activated, this,
                [this, level = member](int value) { setLevel(level, value); });
    }
    for (const TemporaryChange& change : changes_) {
        connect(change.box, &NumberBox::valueChanged, this,
                [this, attribute = change.attribute](int value) {
                    sheet_->editor().setTemporaryChange(attribute, value);
                });
    }
    connect(ui_->pain, &QComboBox::activated, this, &ConditionsCard::setPain);
    connect(ui_->armourValue, &NumberBox::valueChanged, this,
            [this](int value) { setLevel(&hero::Conditions::encumbrance, value); });
    connect(ui_->clearChanges, &QPushButton::clicked, this,
            [this] { sheet_->editor().clearTemporaryChanges(); });
    connect(&sheet.library(), &app::HeroLibrary::changed, this, &ConditionsCard::refresh);
    followLanguage(this, &ConditionsCard::retranslate);
}

void ConditionsCard::setLevel(Level level, int value) {
    hero::Conditions conditions = sheet_->hero().conditions;
    conditions.*level = value;
    sheet_->editor().setConditions(conditions);
}

void ConditionsCard::setPain(int choice) {
    hero::Conditions conditions = sheet_->hero().conditions;
    conditions.pain = choice == 0 ? std::nullopt : std::optional(choice - 1);
    sheet_->editor().setConditions(conditions);
}

void ConditionsCard::retranslate() {
    for (const auto& [attribute, label, box] : changes_) {
        label->setText(app::abbreviationText(attribute));
        box->setAccessibleName(tr("Temporary change to %1").arg(app::attributeText(attribute)));
    }
    //: The level of pain follows the life points; keep it short.
    ui_->pain->setItemText(0, tr("By life"));
    refresh();
}

void ConditionsCard::refresh() {
    const hero::Hero& hero = sheet_->hero();
    ui_->problem->withdraw();
    ui_->levels->setVisible(dsa::editionOf(hero.rules).hasConditions);
    ui_->armour->setVisible(dsa::editionOf(hero.rules).hasEncumbranceFormulas);
    for (const auto& [box, level] : levels_) {
        box->setCurrentIndex(hero.conditions.*level);
    }
    ui_->pain->setCurrentIndex(hero.conditions.pain.value_or(-1) + 1);
    ui_->armourValue->display(hero.conditions.encumbrance);
    for (const auto& [attribute, label, box] : changes_) {
        box->display(hero.temporaryChanges.at(static_cast<std::size_t>(attribute)));
    }
    ui_->clearChanges->setEnabled(hero.temporaryChanges != hero::AttributeValues());
}

} // namespace alea::gui
