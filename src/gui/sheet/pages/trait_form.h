#pragma once

#include "gui/common/look/when_changed.h"
#include "gui/sheet/pages/entry_form.h"

namespace alea::gui {

/// An advantage, a special ability, a cantrip and their like. A name that the rules know brings its
/// effect.
class TraitForm : public EntryForm {
    Q_OBJECT

public:
    TraitForm(app::HeroLibrary& library, const Start& start, QWidget* parent);

private:
    std::optional<app::Entry> save() override;
    [[nodiscard]] bool isInPlace() const override;

    [[nodiscard]] hero::TraitKind kind() const;
    void suggestNames();

    Form<class Ui_TraitForm> ui_;
    hero::Trait original_;
};

} // namespace alea::gui
