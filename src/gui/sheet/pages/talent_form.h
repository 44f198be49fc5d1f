#pragma once

#include "gui/common/look/when_changed.h"
#include "gui/sheet/pages/entry_form.h"

class QComboBox;

namespace alea::gui {

/// A talent, spell or liturgy. A name that the rules know fills in the rest.
class TalentForm : public EntryForm {
    Q_OBJECT

public:
    TalentForm(app::HeroLibrary& library, const Start& start, QWidget* parent);

private:
    std::optional<app::Entry> save() override;
    [[nodiscard]] bool isInPlace() const override;

    void listChoices();
    void fill();
    void takeKnownTalent(const QString& name);
    void showFieldsOfRules();
    [[nodiscard]] hero::Talent entered() const;

    Form<class Ui_TalentForm> ui_;
    std::array<QComboBox*, 3> attributeBoxes_;
    /// What the fields were filled from.
    hero::Talent original_;
    /// What the rules know and the hero lacks, while a talent is being added.
    std::vector<hero::Talent> learnable_;
};

} // namespace alea::gui
