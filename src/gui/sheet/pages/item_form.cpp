#include "gui/sheet/pages/item_form.h"

#include "app/sheet/pages/typed_numbers.h"
#include "engine/internal/hero/catalogue.h"
#include "gui/common/controls/choices.h"
#include "ui_item_form.h"

namespace alea::gui {

ItemForm::ItemForm(app::HeroLibrary& library, const Start& start, QWidget* parent)
    : EntryForm(library, start, parent), ui_(this) {
    setFocusProxy(ui_->itemName);
    ui_->formTitle->setText(edited() ? tr("Edit gear") : tr("Add gear"));
    original_ = edited() ? hero().profile.gear.at(edited()->index)
                         : hero::Item{.name = start.name.toStdString(), .custom = true};
    connect(ui_->isArmour, &QCheckBox::toggled, ui_->armourRow, &QWidget::setEnabled);
    ui_->armourRow->setEnabled(false);
    ui_->itemName->setText(QString::fromStdString(original_.name));
    ui_->itemName->selectAll();
    ui_->itemAmount->setLimits(hero::kAmountRange);
    ui_->itemAmount->display(original_.amount);
    ui_->itemWeight->setText(
        original_.weight ? app::decimalToType(*original_.weight, hero::kWeightUnit) : QString());
    ui_->itemPlace->setText(QString::fromStdString(original_.place));
    ui_->worn->setChecked(original_.inUse || !edited());
    showArmour(original_.armour);

    const std::vector<hero::Item> known = hero::knownArmour(hero().rules);
    QStringList names;
    for (const hero::Item& piece : known) {
        names << QString::fromStdString(piece.name);
    }
    suggest(ui_->itemName, names);
    connect(ui_->itemName, &QLineEdit::textChanged, this,
            [this, known, names](const QString& name) {
                if (const qsizetype place = names.indexOf(name); place >= 0) {
                    showArmour(known[static_cast<std::size_t>(place)].armour);
                }
            });
    connectButtons(ui_->saveItem, ui_->cancelItem, ui_->removeItem);
}

std::optional<app::Entry> ItemForm::save() {
    hero::Item item = original_;
    item.name = ui_->itemName->text().simplified().toStdString();
    if (item.name.empty()) {
        ui_->problem->report([] { return tr("Gear needs a name."); });
        ui_->itemName->setFocus();
        return std::nullopt;
    }
    item.amount = ui_->itemAmount->value();
    item.place = ui_->itemPlace->text().simplified().toStdString();
    item.weight.reset();
    if (!ui_->itemWeight->text().trimmed().isEmpty()) {
        item.weight =
            decimalIn(ui_->itemWeight, tr("Weight"), hero::kWeightUnit, hero::kWeightRange);
        if (!item.weight) {
            return std::nullopt;
        }
    }
    item.armour.reset();
    if (ui_->isArmour->isChecked()) {
        const auto protection =
            decimalIn(ui_->protection, "RS", hero::kArmourUnit, hero::kArmourRange);
        const auto burden =
            protection ? decimalIn(ui_->burden, "BE", hero::kArmourUnit, hero::kArmourRange)
                       : std::nullopt;
        if (!burden) {
            return std::nullopt;
        }
        item.armour = {*protection, *burden};
        item.inUse = ui_->worn->isChecked();
    }
    const std::size_t place = edited() ? edited()->index : hero().profile.gear.size();
    editor().saveItem(place, item);
    return app::Entry{app::Entry::Kind::Item, place};
}

bool ItemForm::isInPlace() const {
    const std::vector<hero::Item>& gear = hero().profile.gear;
    return edited()->index < gear.size() && gear[edited()->index] == original_;
}

void ItemForm::showArmour(const std::optional<hero::Armour>& armour) {
    const auto [protection, encumbrance] = armour.value_or(hero::Armour());
    ui_->isArmour->setChecked(armour.has_value());
    ui_->protection->setText(app::decimalToType(protection, hero::kArmourUnit));
    ui_->burden->setText(app::decimalToType(encumbrance, hero::kArmourUnit));
}

std::optional<int> ItemForm::decimalIn(QLineEdit* field, const QString& name, int unit,
                                       Range range) {
    const Result<int> number = app::typedDecimal(name, field->text(), unit, range);
    if (!ui_->problem->check(number, field)) {
        field->setFocus();
        return std::nullopt;
    }
    return *number;
}

} // namespace alea::gui
