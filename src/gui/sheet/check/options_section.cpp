#include "gui/sheet/check/options_section.h"

#include "app/sheet/hero_text.h"
#include "gui/common/look/roles.h"
#include "ui_options_section.h"

namespace alea::gui {

OptionsSection::OptionsSection(QWidget* parent) : CheckSection(parent), ui_(this) {
    shifts_ = {ui_->shift1, ui_->shift2, ui_->shift3};
    traits_ = {{ui_->aptitude, &dsa::Traits::aptitude},
               {ui_->incompetent, &dsa::Traits::incompetent},
               {ui_->clumsy, &dsa::Traits::clumsy},
               {ui_->fixedMatrix, &dsa::Traits::fixedMatrix}};
}

void OptionsSection::setUnfolded(bool unfolded) {
    unfolded_ = unfolded;
    refresh();
}

void OptionsSection::connectControls() {
    for (std::size_t die = 0; die < 3; ++die) {
        shifts_[die]->showPlusSign();
        bind(shifts_[die], dsa::kModifierRange,
             [die](auto& edited) -> int& { return edited.situation.shifts[die]; });
    }
    const auto bindTick = [this](QCheckBox* box, bool hero::Situation::* field) {
        connect(box, &QCheckBox::clicked, this, [this, field](bool ticked) {
            form().edit([&](app::CheckInputs& edited) { edited.situation.*field = ticked; });
        });
    };
    bindTick(ui_->specialised, &hero::Situation::specialised);
    bindTick(ui_->encumbrance, &hero::Situation::optionalEncumbrance);
    bindTick(ui_->motionless, &hero::Situation::motionless);
    bindTick(ui_->pleasing, &hero::Situation::pleasing);
    for (const auto& tick : traits_) {
        connect(tick.first, &QCheckBox::clicked, this, [this, trait = tick.second](bool ticked) {
            complainIfRefused(form().setTrait(trait, ticked));
            showTraits();
        });
    }
}

void OptionsSection::refresh() {
    const hero::Situation& situation = inputs().situation;
    const Result<app::PreparedCheck>& prepared = form().prepared();

    ui_->shiftRow->setVisible(unfolded_ && edition().hasShifts);
    const std::array labels{ui_->shiftLabel1, ui_->shiftLabel2, ui_->shiftLabel3};
    for (std::size_t die = 0; die < 3; ++die) {
        shifts_[die]->display(situation.shifts[die]);
        setTextOrHide(labels[die], prepared && prepared->attributes
                                       ? app::abbreviationText((*prepared->attributes)[die])
                                       : QString());
    }

    showTicks();
    showTraits();
}

void OptionsSection::showTicks() {
    const hero::Talent* const talent = form().talent();
    const hero::Situation& situation = inputs().situation;
    const hero::Conditions& conditions = form().hero().conditions;
    const auto show = [](QCheckBox* box, bool ticked, bool bears) {
        box->setChecked(ticked);
        box->setVisible(ticked || bears);
    };
    const bool hasFields = talent != nullptr && !talent->specialisations.empty();
    ui_->specialised->setText(
        hasFields
            ? tr("Specialised in: %1")
                  .arg(app::specialisationsText(*talent, ", ").simplified().replace('&', "&&"))
            : tr("Specialisation"));
    show(ui_->specialised, situation.specialised, unfolded_ || hasFields);
    show(ui_->encumbrance, situation.optionalEncumbrance,
         talent != nullptr && conditions.encumbrance > 0 &&
             talent->encumbrance.applies == hero::EncumbranceRule::Applies::Optional);
    const bool hasConditions = talent != nullptr && edition().hasConditions;
    show(ui_->motionless, situation.motionless, hasConditions && conditions.paralysis > 0);
    show(ui_->pleasing, situation.pleasing,
         hasConditions && conditions.rapture > 0 && talent->kind != hero::TalentKind::Liturgy);
}

void OptionsSection::showTraits() {
    const hero::Talent* const talent = form().talent();
    const auto isKind = [&](hero::TalentKind kind) { return talent && talent->kind == kind; };
    ui_->traitRow->setVisible(unfolded_);
    const bool spell = isKind(hero::TalentKind::Spell);
    ui_->aptitude->setVisible(edition().hasAptitude);
    ui_->incompetent->setVisible(edition().hasAptitude);
    ui_->clumsy->setVisible(!isKind(hero::TalentKind::Liturgy));
    //: The disadvantages Wilde Magie and Tollpatsch.
    ui_->clumsy->setText(spell ? tr("Wild magic") : tr("Clumsy"));
    ui_->fixedMatrix->setVisible(edition().hasFixedMatrix && (spell || talent == nullptr));
    for (const auto& [box, trait] : traits_) {
        box->setChecked(form().traits().*trait);
    }
}

} // namespace alea::gui
