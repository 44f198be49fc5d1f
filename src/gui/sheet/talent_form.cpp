#include "gui/sheet/talent_form.h"

#include "app/sheet/hero_text.h"
#include "app/sheet/sheet.h"
#include "engine/hero/new_hero.h"
#include "engine/internal/dsa/edition.h"
#include "ui_talent_form.h"

#include <QCompleter>
#include <QKeyEvent>
#include <QStringListModel>

namespace alea::gui {
namespace {

/// The last choice of an attribute leaves it open.
constexpr int kOpenAttribute = dsa::kAttributeCount;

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

TalentForm::TalentForm(QWidget* parent)
    : QFrame(parent), ui_(this), suggestions_(new QStringListModel(this)) {
    attributeBoxes_ = {ui_->firstAttribute, ui_->secondAttribute, ui_->thirdAttribute};
    setFocusProxy(ui_->talentName);
    auto* completer = new QCompleter(suggestions_, this);
    completer->setCaseSensitivity(Qt::CaseInsensitive);
    completer->setFilterMode(Qt::MatchContains);
    ui_->talentName->setCompleter(completer);
    ui_->factor->setLimits(hero::kEncumbranceFactorRange);
    ui_->offset->setLimits(hero::kEncumbranceOffsetRange);
    for (const NumberBox* box : {ui_->talentValue, ui_->factor, ui_->offset}) {
        ui_->problem->watch(box);
        connect(box, &NumberBox::entered, this, &TalentForm::save);
    }
    for (QComboBox* box : attributeBoxes_) {
        box->addItems(QStringList(kOpenAttribute + 1));
    }
    followLanguage(this, &TalentForm::retranslate);
}

void TalentForm::attach(app::Sheet& sheet) {
    sheet_ = &sheet;
    connect(ui_->talentName, &QLineEdit::textChanged, this, &TalentForm::takeKnownTalent);
    connect(ui_->applies, &QComboBox::activated, this, &TalentForm::showFieldsOfRules);
    connect(ui_->saveTalent, &QPushButton::clicked, this, &TalentForm::save);
    connect(ui_->cancel, &QPushButton::clicked, this, &TalentForm::finished);
    connect(ui_->removeTalent, &QPushButton::clicked, this,
            [this] { sheet_->editor().removeTalent(talentId_); });
    connect(&sheet.library(), &app::HeroLibrary::changed, this, &TalentForm::followLibrary);
}

void TalentForm::start(const std::string& talentId, const QString& name) {
    heroId_ = sheet_->library().currentId();
    const hero::Talent* talent = hero::talentWithId(sheet_->hero(), talentId);
    talentId_ = talent == nullptr ? std::string() : talentId;
    learnable_ =
        talent == nullptr ? hero::learnableTalents(sheet_->hero()) : std::vector<hero::Talent>();
    QStringList names;
    for (const hero::Talent& known : learnable_) {
        names.append(app::talentText(known));
    }
    names.sort(Qt::CaseInsensitive);
    suggestions_->setStringList(names);

    const hero::Talent shown = talent == nullptr ? hero::Talent() : *talent;
    fill(shown);
    ui_->talentValue->display(shown.value);
    ui_->specialisations->setText(app::specialisationsText(shown));
    nameAtStart_ = talent == nullptr ? name : app::talentText(shown);
    ui_->talentName->setText(nameAtStart_);
    ui_->talentName->selectAll();
    ui_->removeTalent->setVisible(talent != nullptr);
    ui_->problem->withdraw();
    retranslate();
}

void TalentForm::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape) {
        emit finished();
    } else if (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter) {
        QFrame::keyPressEvent(event);
    } else if (auto* button = qobject_cast<QPushButton*>(focusWidget())) {
        button->click();
    } else {
        save();
    }
}

void TalentForm::retranslate() {
    ui_->title->setText(talentId_.empty() ? tr("Add a talent or spell") : tr("Edit talent"));
    for (QComboBox* box : attributeBoxes_) {
        for (const dsa::Attribute attribute : app::kAttributes) {
            box->setItemText(static_cast<int>(attribute), app::abbreviationText(attribute));
        }
        //: An attribute that is picked at each check.
        box->setItemText(kOpenAttribute, tr("open"));
    }
}

void TalentForm::fill(const hero::Talent& talent) {
    ui_->kind->setCurrentIndex(static_cast<int>(talent.kind));
    ui_->combat->setChecked(talent.combat);
    for (std::size_t die = 0; QComboBox * box : attributeBoxes_) {
        const auto attribute = talent.attributes.at(die++);
        box->setCurrentIndex(attribute ? static_cast<int>(*attribute) : kOpenAttribute);
    }
    ui_->applies->setCurrentIndex(static_cast<int>(talent.encumbrance.applies));
    ui_->factor->display(talent.encumbrance.factor);
    ui_->offset->display(talent.encumbrance.offset);
    showFieldsOfRules();
}

void TalentForm::takeKnownTalent(const QString& name) {
    ui_->problem->withdraw();
    const hero::TalentSearch search(name.toStdString());
    const auto known = std::ranges::find_if(learnable_, [&](const hero::Talent& talent) {
        return search.match(talent) == hero::TalentSearch::Match::Whole;
    });
    if (known != learnable_.end()) {
        fill(*known);
    }
}

void TalentForm::showFieldsOfRules() {
    const dsa::Edition& edition = dsa::editionOf(sheet_->hero().rules);
    ui_->talentValue->setLimits(edition.values);
    ui_->appliesLabel->setVisible(edition.hasModifiers);
    ui_->applies->setVisible(edition.hasModifiers);
    ui_->specialisationsLabel->setVisible(edition.hasSpecialisations);
    ui_->specialisations->setVisible(edition.hasSpecialisations);
    ui_->combat->setVisible(edition.hasCombatTalents || ui_->combat->isChecked());
    ui_->formula->setVisible(edition.hasEncumbranceFormulas && ui_->applies->currentIndex() != 0);
}

void TalentForm::followLibrary() {
    if (isHidden()) {
        return;
    }
    const bool gone =
        !talentId_.empty() && hero::talentWithId(sheet_->hero(), talentId_) == nullptr;
    if (gone || heroId_ != sheet_->library().currentId()) {
        emit finished();
    } else {
        showFieldsOfRules();
    }
}

void TalentForm::save() {
    const hero::Talent talent = entered();
    if (talent.name.empty()) {
        ui_->problem->report([] { return tr("A talent needs a name."); });
        ui_->talentName->setFocus();
        return;
    }
    sheet_->checks().form.selectTalent(sheet_->editor().saveTalent(talent));
    emit finished();
}

hero::Talent TalentForm::entered() const {
    const hero::Talent* stored = hero::talentWithId(sheet_->hero(), talentId_);
    hero::Talent talent = stored == nullptr ? hero::Talent() : *stored;
    // A translated name that was left alone stays the name of the rules.
    if (const QString name = ui_->talentName->text(); stored == nullptr || name != nameAtStart_) {
        talent.name = name.simplified().toStdString();
    }
    if (const QString list = ui_->specialisations->text();
        list != app::specialisationsText(talent)) {
        talent.specialisations = splitAtSemicolons(list);
    }
    talent.kind = static_cast<hero::TalentKind>(ui_->kind->currentIndex());
    talent.combat = ui_->combat->isChecked();
    for (std::size_t die = 0; const QComboBox* box : attributeBoxes_) {
        const int choice = box->currentIndex();
        talent.attributes.at(die++) = choice == kOpenAttribute
                                          ? std::nullopt
                                          : std::optional(static_cast<dsa::Attribute>(choice));
    }
    talent.value = ui_->talentValue->value();
    talent.encumbrance = {
        .applies = static_cast<hero::EncumbranceRule::Applies>(ui_->applies->currentIndex()),
        .factor = ui_->factor->value(),
        .offset = ui_->offset->value()};
    return talent;
}

} // namespace alea::gui
