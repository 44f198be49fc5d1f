#include "gui/sheet/check/subject_section.h"

#include "app/sheet/check/check_text.h"
#include "app/sheet/check/prepared_check_text.h"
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
    for (QComboBox* pick : picks_) {
        if (pick->isVisibleTo(this) && pick->currentIndex() == 0) {
            pick->setFocus();
            return true;
        }
    }
    for (NumberBox* box : {ui_->freeAttribute1, ui_->modifier}) {
        if (box->isVisibleTo(this)) {
            box->startTyping();
            return true;
        }
    }
    return false;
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
        if (ui_->modifier->isVisibleTo(this)) {
            ui_->modifier->startTyping();
        } else {
            emit finished();
        }
    });
}

void SubjectSection::refresh() {
    showTitle();
    showPicks();

    ui_->freeRow->setVisible(std::holds_alternative<app::FreeCheck>(inputs().subject));
    for (std::size_t die = 0; die < 3; ++die) {
        freeAttributes_[die]->display(inputs().freeValues.attributes[die]);
    }
    ui_->freeValueLabel->setText(app::valueTerm(rules()));
    ui_->freeValue->setLimits(edition().values);
    ui_->freeValue->display(inputs().freeValues.value);

    const int modifier = inputs().situation.modifier;
    ui_->modifierRow->setVisible(edition().hasModifiers);
    ui_->modifier->display(modifier);
    ui_->modifierWord->setText(app::modifierWord(rules(), modifier));
    setRole(ui_->modifierWord, modifier == 0 ? Role::Muted : Role::Plain);

    const Result<app::PreparedCheck>& prepared = form().prepared();
    setTextOrHide(ui_->derivation, prepared ? app::derivationText(*prepared) : QString());
    const std::optional<Message> obstacle = prepared ? prepared->obstacle : prepared.error();
    setTextOrHide(ui_->obstacle, obstacle ? app::toText(*obstacle) : QString());
}

void SubjectSection::showTitle() {
    QString title = tr("Free check");
    if (const hero::Talent* const talent = form().talent()) {
        title = app::talentText(*talent);
    } else if (isOnAttribute()) {
        title = app::attributeText(std::get<dsa::Attribute>(inputs().subject));
    }
    ui_->title->setText(title);
    ui_->title->setToolTip(plainTip(title));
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
