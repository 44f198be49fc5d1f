#include "gui/sheet/check/subject_section.h"

#include "app/sheet/check/check_text.h"
#include "app/sheet/check/prepared_check_text.h"
#include "app/sheet/profile_text.h"
#include "gui/common/controls/choices.h"
#include "gui/common/look/roles.h"
#include "ui_subject_section.h"

namespace alea::gui {

SubjectSection::SubjectSection(QWidget* parent) : CheckSection(parent), ui_(this) {
    freeAttributes_ = {ui_->freeAttribute1, ui_->freeAttribute2, ui_->freeAttribute3};
    picks_ = {ui_->pick1, ui_->pick2, ui_->pick3};
    ui_->modifier->showPlusSign();
}

Fold& SubjectSection::optionsFold() const {
    return *ui_->optionsFold;
}

bool SubjectSection::focusFirstInput() {
    if (!ui_->freeRow->isVisibleTo(this)) {
        return focusOpenAttribute() || focusModifier();
    }
    ui_->freeAttribute1->startTyping();
    return true;
}

bool SubjectSection::focusOpenAttribute() {
    const auto* open = std::ranges::find_if(picks_, [this](const QComboBox* pick) {
        return pick->isVisibleTo(this) && pick->currentIndex() == 0;
    });
    if (open != picks_.end()) {
        (*open)->setFocus();
    }
    return open != picks_.end();
}

bool SubjectSection::focusModifier() {
    if (edition().hasModifiers) {
        ui_->modifier->startTyping();
    }
    return edition().hasModifiers;
}

void SubjectSection::connectControls() {
    for (std::size_t die = 0; die < 3; ++die) {
        bind(freeAttributes_[die], dsa::kAttributeRange,
             [die](auto& edited) -> int& { return edited.freeValues.attributes[die]; });
        connect(freeAttributes_[die], &NumberBox::entered,
                die < 2 ? freeAttributes_[die + 1] : ui_->freeValue, &NumberBox::startTyping);
        connect(picks_[die], &QComboBox::activated, this, [this, die](int index) {
            form().edit([&](app::CheckInputs& edited) {
                edited.situation.picked[die] =
                    index == 0 ? std::nullopt
                               : std::optional(static_cast<dsa::Attribute>(index - 1));
            });
        });
    }
    bind(ui_->freeValue, edition().values,
         [](auto& edited) -> int& { return edited.freeValues.value; });
    bind(ui_->modifier, dsa::kModifierRange,
         [](auto& edited) -> int& { return edited.situation.modifier; });
    connect(ui_->less, &QToolButton::clicked, ui_->modifier, &NumberBox::stepDown);
    connect(ui_->more, &QToolButton::clicked, ui_->modifier, &NumberBox::stepUp);
    connect(ui_->modifier, &NumberBox::entered, this, &SubjectSection::finished);
    connect(ui_->freeValue, &NumberBox::entered, this, [this] {
        if (!focusModifier()) {
            emit finished();
        }
    });
    connect(ui_->modes, &QComboBox::activated, this, [this](int index) {
        form().edit([&](auto& edited) { edited.mode = static_cast<app::CheckMode>(index); });
    });
}

void SubjectSection::refresh() {
    showTitle();
    showPicks();

    ui_->freeRow->setVisible(std::holds_alternative<app::FreeCheck>(inputs().subject));
    for (std::size_t die = 0; die < 3; ++die) {
        freeAttributes_[die]->display(inputs().freeValues.attributes[die]);
    }
    ui_->freeValueLabel->setText(app::valueTerm(terms()));
    ui_->freeValue->setLimits(edition().values);
    ui_->freeValue->display(inputs().freeValues.value);

    showModifier();
    const Result<app::PreparedCheck>& prepared = form().prepared();
    const std::optional<Message> obstacle = prepared ? prepared->obstacle : prepared.error();
    setTextOrHide(ui_->obstacle, obstacle ? app::toText(*obstacle) : QString());
    ui_->derivation->setText(prepared ? app::derivationText(*prepared) : QString());
    ui_->derivation->setVisible(edition().hasModifiers && !obstacle);
}

void SubjectSection::showModifier() {
    const int modifier = inputs().situation.modifier;
    const bool isOnBadTrait = std::holds_alternative<app::BadTrait>(inputs().subject);
    ui_->modifierRow->setVisible(edition().hasModifiers);
    ui_->modifier->display(modifier);
    //: Beside the modifier of a bad trait (Schlechte Eigenschaft).
    ui_->modifierWord->setText(isOnBadTrait ? tr("+ makes it stronger")
                                            : app::modifierWord(rules(), modifier));
    setRole(ui_->modifierWord, modifier == 0 ? Role::Muted : Role::Plain);

    const bool hasChoices = edition().hasCombinedChecks && !takesOneDie();
    ui_->optionsFold->setVisible(hasChoices);
    ui_->modes->setVisible(hasChoices);
    //: Kinds of check. Cumulative is the Sammelprobe of DSA 5, Long its counterpart in 4.1.
    setItems(ui_->modes,
             {tr("Single"), edition().hasQuality ? tr("Cumulative") : tr("Long"), tr("Opposed")},
             static_cast<int>(inputs().mode));
}

void SubjectSection::showTitle() {
    QString title = tr("Free check");
    if (const hero::Talent* const talent = form().talent()) {
        title = app::talentText(*talent);
    } else if (const auto* const attribute = std::get_if<dsa::Attribute>(&inputs().subject)) {
        title = app::attributeText(*attribute);
    } else if (const hero::Trait* const trait = app::badTraitOf(form().hero(), inputs().subject)) {
        title = app::traitName(*trait, rules());
    }
    ui_->title->setText(title);
    const Result<app::PreparedCheck>& prepared = form().prepared();
    ui_->values->setText(prepared ? app::valuesText(*prepared, inputs().subject) : QString());
}

void SubjectSection::showPicks() {
    const hero::Talent* const talent = form().talent();
    const bool anyOpen = talent != nullptr && !talent->combat &&
                         std::ranges::any_of(talent->attributes, std::logical_not());
    ui_->pickRow->setVisible(anyOpen);
    if (!anyOpen) {
        return;
    }
    QStringList names{"?"};
    for (std::size_t index = 0; index < dsa::kAttributeCount; ++index) {
        names << app::abbreviationText(static_cast<dsa::Attribute>(index));
    }
    for (std::size_t die = 0; die < 3; ++die) {
        const auto fixed = talent->attributes[die];
        const auto shown = fixed ? fixed : inputs().situation.picked[die];
        setItems(picks_[die], names, shown ? static_cast<int>(*shown) + 1 : 0);
        picks_[die]->setEnabled(!fixed);
    }
}

} // namespace alea::gui
