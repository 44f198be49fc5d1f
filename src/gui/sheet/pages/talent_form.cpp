#include "gui/sheet/pages/talent_form.h"

#include "app/sheet/hero_text.h"
#include "app/sheet/pages/page_contents.h"
#include "app/sheet/profile_text.h"
#include "engine/hero/new_hero.h"
#include "engine/internal/dsa/edition.h"
#include "engine/internal/hero/catalogue.h"
#include "gui/common/controls/choices.h"
#include "ui_talent_form.h"

namespace alea::gui {
namespace {

/// The last choice of an attribute leaves it open.
constexpr int kOpenAttribute = dsa::kAttributeCount;
/// The groups that a player picks from. The others follow from the kind.
constexpr int kPickedGroups = static_cast<int>(hero::TalentGroup::Other) + 1;

std::vector<std::string> splitAtSemicolons(const QString& text) {
    std::vector<std::string> parts;
    for (const QString& part : text.split(';')) {
        if (const QString tidy = part.simplified(); !tidy.isEmpty()) {
            parts.push_back(tidy.toStdString());
        }
    }
    return parts;
}

} // namespace

TalentForm::TalentForm(app::HeroLibrary& library, const Start& start, QWidget* parent)
    : EntryForm(library, start, parent), ui_(this) {
    attributeBoxes_ = {ui_->firstAttribute, ui_->secondAttribute, ui_->thirdAttribute};
    setFocusProxy(ui_->talentName);
    ui_->formTitle->setText(edited() ? tr("Edit talent") : tr("Add a talent or spell"));
    ui_->talentValue->setLimits(dsa::editionOf(hero().rules).values);
    ui_->talentCost->setLimits(hero::kMaximumPointsRange);
    ui_->factor->setLimits(hero::kEncumbranceFactorRange);
    ui_->offset->setLimits(hero::kEncumbranceOffsetRange);
    listChoices();
    if (edited()) {
        original_ = hero().talents.at(edited()->index);
    } else if (start.page == app::SheetPage::Magic) {
        original_.kind = hero().karma.maximum > hero().astral.maximum ? hero::TalentKind::Liturgy
                                                                      : hero::TalentKind::Spell;
    }
    fill();
    ui_->talentValue->display(original_.value);
    ui_->specialisations->setText(app::specialisationsText(original_));

    connect(ui_->talentName, &QLineEdit::textChanged, this, &TalentForm::takeKnownTalent);
    connect(ui_->applies, &QComboBox::activated, this, &TalentForm::showFieldsOfRules);
    connect(ui_->kind, &QComboBox::activated, this, &TalentForm::showFieldsOfRules);
    connectButtons(ui_->saveTalent, ui_->cancelTalent, ui_->removeTalent);
    ui_->talentName->setText(edited() ? app::talentText(original_) : start.name);
    ui_->talentName->selectAll();
}

std::optional<app::Entry> TalentForm::save() {
    const hero::Talent talent = entered();
    if (talent.name.empty()) {
        ui_->problem->report([] { return tr("A talent needs a name."); });
        ui_->talentName->setFocus();
        return std::nullopt;
    }
    const std::string id = editor().saveTalent(talent);
    return app::entryOf(hero(), id);
}

bool TalentForm::isInPlace() const {
    return app::entryOf(hero(), original_.id) == edited();
}

void TalentForm::listChoices() {
    for (QComboBox* box : attributeBoxes_) {
        for (const dsa::Attribute attribute : app::kAttributes) {
            box->addItem(app::abbreviationText(attribute));
        }
        //: An attribute that is picked at each check.
        box->addItem(tr("open"));
    }
    for (int group = 0; group < kPickedGroups; ++group) {
        ui_->group->addItem(app::groupTitle(static_cast<hero::TalentGroup>(group)));
    }
    using enum hero::Resistance;
    //: No SK, ZK or MR counts against a spell.
    ui_->resistedBy->addItem(tr("nothing"));
    for (const hero::Resistance resistance : {Spirit, Toughness, MagicResistance}) {
        ui_->resistedBy->addItem(app::resistanceText(resistance));
    }
    if (!edited()) {
        learnable_ = hero::learnableTalents(hero());
        std::ranges::copy(hero::learnableRites(hero()), std::back_inserter(learnable_));
    }
    QStringList names;
    for (const hero::Talent& known : learnable_) {
        names.append(app::talentText(known));
    }
    suggest(ui_->talentName, names);
}

void TalentForm::fill() {
    ui_->kind->setCurrentIndex(static_cast<int>(original_.kind));
    ui_->group->setCurrentIndex(
        std::min(static_cast<int>(hero::groupOf(original_)), kPickedGroups - 1));
    ui_->combat->setChecked(original_.combat);
    for (std::size_t die = 0; QComboBox * box : attributeBoxes_) {
        const auto attribute = original_.attributes.at(die++);
        box->setCurrentIndex(attribute ? static_cast<int>(*attribute) : kOpenAttribute);
    }
    ui_->talentCost->display(original_.cost);
    ui_->resistedBy->setCurrentIndex(static_cast<int>(original_.details.resistedBy));
    ui_->applies->setCurrentIndex(static_cast<int>(original_.encumbrance.applies));
    ui_->factor->display(original_.encumbrance.factor);
    ui_->offset->display(original_.encumbrance.offset);
    showFieldsOfRules();
}

void TalentForm::takeKnownTalent(const QString& name) {
    ui_->problem->withdraw();
    const hero::TalentSearch search(name.toStdString());
    const auto known = std::ranges::find_if(learnable_, [&](const hero::Talent& talent) {
        return search.match(talent) == hero::TalentSearch::Match::Whole;
    });
    if (known != learnable_.end()) {
        original_ = *known;
        fill();
    } else if (!edited()) {
        // The fields stay, but the talent is the player's own again.
        original_ = {};
        showFieldsOfRules();
    }
}

void TalentForm::showFieldsOfRules() {
    const dsa::Edition& edition = dsa::editionOf(hero().rules);
    const bool isTalent = ui_->kind->currentIndex() == static_cast<int>(hero::TalentKind::Talent);
    const auto show = [](bool shown, std::initializer_list<QWidget*> widgets) {
        for (QWidget* widget : widgets) {
            widget->setVisible(shown);
        }
    };
    show(isTalent, {ui_->group});
    show(original_.details.rolledOn.empty(), {ui_->valueLabel, ui_->talentValue});
    show(!isTalent && edition.hasPoints, {ui_->costLabel, ui_->castingRow});
    show(isTalent && edition.hasModifiers, {ui_->appliesLabel, ui_->applies});
    show(edition.hasSpecialisations, {ui_->specialisationsLabel, ui_->specialisations});
    show((isTalent && edition.hasCombatTalents) || ui_->combat->isChecked(), {ui_->combat});
    show(edition.hasEncumbranceFormulas && ui_->applies->currentIndex() != 0, {ui_->formula});
}

hero::Talent TalentForm::entered() const {
    // What the form lacks, such as a trait, may have changed meanwhile.
    hero::Talent talent = edited() ? hero().talents.at(edited()->index) : original_;
    // A translated name that was left alone stays the name of the rules.
    if (const QString name = ui_->talentName->text();
        edited() ? name != app::talentText(talent) : talent.id.empty()) {
        talent.name = name.simplified().toStdString();
    }
    if (const QString list = ui_->specialisations->text();
        list != app::specialisationsText(talent)) {
        talent.specialisations = splitAtSemicolons(list);
    }
    if (const auto kind = static_cast<hero::TalentKind>(ui_->kind->currentIndex());
        std::exchange(talent.kind, kind) != kind) {
        talent.details.group.reset();
    }
    talent.combat = ui_->combat->isChecked();
    if (const auto group = static_cast<hero::TalentGroup>(ui_->group->currentIndex());
        talent.kind == hero::TalentKind::Talent && !talent.combat &&
        group != hero::groupOf(talent)) {
        talent.details.group = group;
    }
    for (std::size_t die = 0; const QComboBox* box : attributeBoxes_) {
        const int choice = box->currentIndex();
        talent.attributes.at(die++) = choice == kOpenAttribute
                                          ? std::nullopt
                                          : std::optional(static_cast<dsa::Attribute>(choice));
    }
    talent.value = talent.details.rolledOn.empty() ? ui_->talentValue->value() : talent.value;
    talent.cost = ui_->talentCost->value();
    talent.details.resistedBy = static_cast<hero::Resistance>(ui_->resistedBy->currentIndex());
    talent.encumbrance = {
        .applies = static_cast<hero::EncumbranceRule::Applies>(ui_->applies->currentIndex()),
        .factor = ui_->factor->value(),
        .offset = ui_->offset->value()};
    return talent;
}

} // namespace alea::gui
