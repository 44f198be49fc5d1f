#include "gui/sheet/pages/trait_form.h"

#include "app/sheet/pages/traits.h"
#include "app/sheet/profile_text.h"
#include "engine/internal/hero/catalogue.h"
#include "gui/common/controls/choices.h"
#include "ui_trait_form.h"

namespace alea::gui {

TraitForm::TraitForm(app::HeroLibrary& library, const Start& start, QWidget* parent)
    : EntryForm(library, start, parent), ui_(this) {
    setFocusProxy(ui_->traitName);
    ui_->formTitle->setText(edited() ? tr("Edit trait") : tr("Add a trait"));
    if (edited()) {
        original_ = hero().profile.traits.at(edited()->index);
    }
    for (const hero::TraitKind each : app::traitKindsOf(hero().rules, original_.kind)) {
        ui_->traitKind->addItem(app::traitsTitle(each), static_cast<int>(each));
    }
    ui_->traitKind->setCurrentIndex(ui_->traitKind->findData(static_cast<int>(original_.kind)));
    ui_->traitName->setText(edited() ? app::wordingText(original_.name) : start.name);
    ui_->traitName->selectAll();
    ui_->traitSubject->setText(app::wordingText(original_.subject));
    ui_->traitLevel->setLimits(hero::kTraitLevelRange);
    ui_->traitLevel->display(original_.level);
    suggestNames();
    connect(ui_->traitKind, &QComboBox::activated, this, &TraitForm::suggestNames);
    connectButtons(ui_->saveTrait, ui_->cancelTrait, ui_->removeTrait);
}

std::optional<app::Entry> TraitForm::save() {
    if (ui_->traitName->text().trimmed().isEmpty()) {
        ui_->problem->report([] { return tr("A trait needs a name."); });
        ui_->traitName->setFocus();
        return std::nullopt;
    }
    const std::size_t place = edited() ? edited()->index : hero().profile.traits.size();
    editor().saveTrait(place,
                       app::typedTrait(hero().rules, original_,
                                       {kind(), ui_->traitName->text(), ui_->traitSubject->text(),
                                        ui_->traitLevel->value()}));
    return app::Entry{app::Entry::Kind::Trait, place};
}

bool TraitForm::isInPlace() const {
    const std::vector<hero::Trait>& traits = hero().profile.traits;
    return edited()->index < traits.size() && traits[edited()->index] == original_;
}

hero::TraitKind TraitForm::kind() const {
    return static_cast<hero::TraitKind>(ui_->traitKind->currentData().toInt());
}

void TraitForm::suggestNames() {
    QStringList names;
    for (const hero::Trait& known : hero::knownTraits(hero().rules, kind())) {
        names << app::wordingText(known.name);
    }
    suggest(ui_->traitName, names);
}

} // namespace alea::gui
