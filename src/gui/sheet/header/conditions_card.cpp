#include "gui/sheet/header/conditions_card.h"

#include "app/sheet/hero_text.h"
#include "engine/internal/dsa/edition.h"
#include "engine/internal/hero/conditions.h"
#include "gui/common/controls/segmented_control.h"
#include "gui/common/look/roles.h"
#include "ui_conditions_card.h"

namespace alea::gui {
namespace {

QStringList levelNames() {
    return {"–", "I", "II", "III", "IV"};
}

} // namespace

ConditionsCard::ConditionsCard(app::HeroLibrary& library, app::HeroId id, QWidget* parent)
    : QFrame(parent), ui_(this), library_(library), id_(std::move(id)) {
    using enum hero::Condition;
    using hero::Conditions;
    pain_ = addLevels(Pain, "pain");
    //: The level of pain follows the life points; keep it short.
    pain_->setLabels(levelNames() << tr("By life"));
    connect(pain_, &SegmentedControl::chosen, this, [this](int level) {
        change([level](Conditions& all) {
            all.pain = hero::kConditionRange.contains(level) ? std::optional(level) : std::nullopt;
        });
    });
    levels_ = {{addLevels(Stupor, "stupor"), &Conditions::stupor},
               {addLevels(Fear, "fear"), &Conditions::fear},
               {addLevels(Confusion, "confusion"), &Conditions::confusion},
               {addLevels(Paralysis, "paralysis"), &Conditions::paralysis},
               {addLevels(Rapture, "rapture"), &Conditions::rapture},
               {addLevels(Encumbrance, "encumbrance"), &Conditions::encumbrance}};
    for (const auto& [control, member] : levels_) {
        connect(control, &SegmentedControl::chosen, this, [this, level = member](int value) {
            change([&](Conditions& all) { all.*level = value; });
        });
    }
    connect(ui_->enduresPain, &QCheckBox::clicked, this,
            [this](bool ticked) { change([&](Conditions& all) { all.enduresPain = ticked; }); });
    ui_->armourValue->setLimits(hero::kEncumbrance41Range);
    ui_->problem->watch(ui_->armourValue);
    connect(ui_->armourValue, &NumberBox::valueChanged, this,
            [this](int value) { change([&](Conditions& all) { all.encumbrance = value; }); });
    ui_->wounds->setLimits(hero::kWoundsRange);
    ui_->problem->watch(ui_->wounds);
    connect(ui_->wounds, &NumberBox::valueChanged, this,
            [this](int wounds) { editor().setWounds(wounds); });
    addTemporaryChanges();
    connect(&library, &app::HeroLibrary::changed, this, &ConditionsCard::refresh);
    refresh();
}

SegmentedControl* ConditionsCard::addLevels(hero::Condition condition, const char* name) {
    auto* control = new SegmentedControl(this);
    control->setObjectName(name);
    control->setAccessibleName(app::conditionName(condition));
    control->setLabels(levelNames());
    const int row = ui_->levelGrid->count() / 2;
    ui_->levelGrid->addWidget(new QLabel(app::conditionName(condition), this), row, 0);
    ui_->levelGrid->addWidget(control, row, 1, Qt::AlignLeft);
    return control;
}

void ConditionsCard::addTemporaryChanges() {
    for (const dsa::Attribute attribute : app::kAttributes) {
        const auto place = static_cast<int>(attribute);
        auto* label = new QLabel(app::abbreviationText(attribute), this);
        label->setAlignment(Qt::AlignCenter);
        setRole(label, Role::Muted);
        NumberBox* box = changes_.emplace_back(new NumberBox(this));
        box->setObjectName(QString("temporary%1").arg(place));
        box->setAccessibleName(tr("Temporary change to %1").arg(app::attributeText(attribute)));
        box->setButtonSymbols(QAbstractSpinBox::NoButtons);
        box->showPlusSign();
        box->setAlignment(Qt::AlignCenter);
        box->setLimits(dsa::kModifierRange);
        ui_->problem->watch(box);
        ui_->changesGrid->addWidget(label, 0, place);
        ui_->changesGrid->addWidget(box, 1, place);
        connect(box, &NumberBox::valueChanged, this,
                [this, attribute](int value) { editor().setTemporaryChange(attribute, value); });
    }
    connect(ui_->clearChanges, &QPushButton::clicked, this,
            [this] { editor().clearTemporaryChanges(); });
}

void ConditionsCard::change(const std::function<void(hero::Conditions&)>& edit) {
    hero::Conditions conditions = editor().hero().conditions;
    edit(conditions);
    editor().setConditions(conditions);
}

void ConditionsCard::refresh() {
    if (!library_.find(id_)) {
        close();
        return;
    }
    const hero::Hero& hero = *library_.find(id_);
    const dsa::Edition& edition = dsa::editionOf(hero.rules);
    ui_->problem->withdraw();
    ui_->levels->setVisible(edition.hasConditions);
    ui_->armour->setVisible(edition.hasEncumbranceFormulas);
    for (const auto& [control, level] : levels_) {
        control->setCurrent(hero.conditions.*level);
    }
    pain_->setCurrent(hero.conditions.pain.value_or(hero::kConditionRange.max + 1));
    ui_->enduresPain->setVisible(edition.hasConditions);
    ui_->enduresPain->setEnabled(hero::painLevel(hero) == hero::kConditionRange.max);
    ui_->enduresPain->setChecked(hero.conditions.enduresPain);
    ui_->armourValue->display(hero.conditions.encumbrance);
    ui_->wounds->display(hero::woundsOf(hero));
    for (std::size_t place = 0; NumberBox * box : changes_) {
        box->display(hero.temporaryChanges.at(place++));
    }
    ui_->clearChanges->setEnabled(hero.temporaryChanges != hero::AttributeValues());
}

} // namespace alea::gui
