#pragma once

#include "gui/common/look/when_changed.h"
#include "gui/sheet/pages/entry_form.h"

class QLineEdit;

namespace alea::gui {

/// A piece of gear. Armour that the rules know fills in its numbers.
class ItemForm : public EntryForm {
    Q_OBJECT

public:
    ItemForm(app::HeroLibrary& library, const Start& start, QWidget* parent);

private:
    std::optional<app::Entry> save() override;
    [[nodiscard]] bool isInPlace() const override;

    void showArmour(const std::optional<hero::Armour>& armour);
    /// Nothing if the field is refused, which the form then says.
    std::optional<int> decimalIn(QLineEdit* field, const QString& name, int unit, Range range);

    Form<class Ui_ItemForm> ui_;
    hero::Item original_;
};

} // namespace alea::gui
