#include "gui/sheet/pages/pages_panel.h"

#include "app/sheet/pages/entry_edits.h"
#include "app/sheet/pages/page_contents.h"
#include "app/sheet/pages/typed_numbers.h"
#include "app/sheet/profile_text.h"
#include "app/sheet/sheet.h"
#include "engine/internal/dsa/edition.h"
#include "gui/common/controls/navigation.h"
#include "gui/sheet/combat/combat_page.h"
#include "gui/sheet/pages/item_form.h"
#include "gui/sheet/pages/talent_form.h"
#include "gui/sheet/pages/trait_form.h"
#include "ui_pages_panel.h"

#include <QKeyEvent>

namespace alea::gui {

using app::Entry;
using app::SheetPage;

PagesPanel::PagesPanel(QWidget* parent) : QFrame(parent), ui_(this) {
    forwardFocus(this, ui_->search);
    const auto limitSearch = [this] { ui_->search->setMaximumWidth(22 * fontMetrics().height()); };
    whenLooksChange(this, limitSearch);
    limitSearch();
}

PagesPanel::~PagesPanel() {
    ui_->search->removeEventFilter(this);
}

void PagesPanel::attach(app::Sheet& sheet) {
    sheet_ = &sheet;
    ui_->notes->attach(sheet.library());
    ui_->entries->attach(model());
    connectView();
    connectActions();
    ui_->search->installEventFilter(this);
    connect(ui_->search, &QLineEdit::textChanged, this, &PagesPanel::search);
    connect(ui_->search, &QLineEdit::returnPressed, this, [this] {
        if (const std::optional<Entry> found = ui_->entries->currentEntry()) {
            open(*found);
        } else if (showsCombat()) {
            emit pickedInCombat();
        } else if (!model().isSearching()) {
            emit picked(false);
        }
    });
    connect(ui_->pageSwitch, &SegmentedControl::chosen, this,
            [this](int page) { showPage(static_cast<SheetPage>(page)); });
    connect(&model(), &app::PageModel::rearranged, this, &PagesPanel::refresh);
    connect(&model(), &app::PageModel::refused, this,
            [this](const Message& why) { ui_->problem->report(why); });
    connect(&sheet.library(), &app::HeroLibrary::changed, this,
            [this] { ui_->problem->withdraw(); });
    connect(&sheet.checks().form, &app::CheckForm::subjectChanged, this,
            &PagesPanel::followSubject);
    whenLanguageChanges(this, [this] { model().arrange(); });
    followSubject();
}

QList<QAction*> PagesPanel::entryActions() const {
    return {ui_->addAction, ui_->detailsAction, ui_->pinAction, ui_->removeAction};
}

void PagesPanel::setEditing(bool editing) {
    closeForm();
    ui_->problem->withdraw();
    model().setEditing(editing);
}

void PagesPanel::focusSearch() {
    closeForm();
    ui_->search->setFocus();
    ui_->search->selectAll();
}

void PagesPanel::resume() {
    const std::vector<Entry> entries = model().entries();
    if (showsCombat()) {
        emit pickedInCombat();
        return;
    }
    if (!model().isEditing() || entries.empty()) {
        focusSearch();
        return;
    }
    closeForm();
    ui_->entries->setFocus();
    choose(entries.front());
    ui_->entries->editValue();
}

void PagesPanel::editTalent(const std::string& id) {
    if (const std::optional<Entry> entry = app::entryOf(sheet_->hero(), id)) {
        openForm(entry);
    }
}

bool PagesPanel::showsCombat() const {
    return model().page() == SheetPage::Combat && !model().isSearching();
}

bool PagesPanel::eventFilter(QObject* /*watched*/, QEvent* event) {
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    if (key == Qt::Key_Up || key == Qt::Key_Down || key == Qt::Key_PageUp ||
        key == Qt::Key_PageDown) {
        QCoreApplication::sendEvent(ui_->entries, event);
        return true;
    }
    if (key == Qt::Key_Escape && !ui_->search->text().isEmpty()) {
        ui_->search->clear();
        return true;
    }
    return false;
}

app::PageModel& PagesPanel::model() const {
    return sheet_->pages();
}

void PagesPanel::connectView() {
    PageView* const view = ui_->entries;
    view->setContextMenuPolicy(Qt::ActionsContextMenu);
    view->addActions(entryActions());
    connect(view, &PageView::chosen, this, &PagesPanel::choose);
    connect(view, &PageView::opened, this, &PagesPanel::open);
    connect(view, &PageView::ticked, this,
            [this](Entry item) { app::toggleUse(sheet_->editor(), item); });
    connect(view, &PageView::removalRequested, this, [this] {
        if (model().isEditing()) {
            ui_->removeAction->trigger();
        }
    });
    connect(view, &PageView::typed, this, [this](const QString& text) {
        if (text.front().isLetter()) {
            ui_->search->setFocus();
            ui_->search->setText(text);
        } else if (!read_) {
            emit typedForCheck(text);
        }
    });
}

void PagesPanel::connectActions() {
    const auto on = [this](QAction* action, QPushButton* button, auto handler) {
        connect(action, &QAction::triggered, this, handler);
        if (button != nullptr) {
            connect(button, &QPushButton::clicked, action, &QAction::trigger);
            connect(action, &QAction::enabledChanged, button, &QWidget::setEnabled);
        }
    };
    on(ui_->addAction, ui_->addEntry, [this] {
        if (showsCombat()) {
            closeForm();
            combat_->addWeapon();
        } else {
            openForm(std::nullopt,
                     model().page() == SheetPage::Combat ? SheetPage::Gear : model().page(),
                     app::parseSearch(ui_->search->text()).words);
        }
    });
    on(ui_->detailsAction, ui_->editEntry, [this] { openForm(ui_->entries->currentEntry()); });
    on(ui_->pinAction, nullptr, [this] {
        if (const std::optional<Entry> entry = ui_->entries->currentEntry()) {
            sheet_->editor().toggleFavourite(
                std::string(sheet_->hero().talents.at(entry->index).id));
        }
    });
    on(ui_->removeAction, ui_->removeEntry, [this] {
        if (const std::optional<Entry> entry = ui_->entries->currentEntry()) {
            read_.reset();
            app::removeEntry(sheet_->editor(), *entry);
        }
    });
}

void PagesPanel::showPage(SheetPage page) {
    closeForm();
    ui_->search->clear();
    ui_->problem->withdraw();
    read_.reset();
    model().setPage(page);
    ui_->entries->scrollToTop();
    ui_->entries->scrollTo(ui_->entries->currentIndex());
}

void PagesPanel::showCombat(bool shown) {
    if (shown && combat_ == nullptr) {
        combat_ = new CombatPage(sheet_->combats(), sheet_->play(), ui_->page);
        combat_->hide();
        ui_->pageColumn->insertWidget(0, combat_, 1);
        placeInTabOrder(combat_, ui_->editRow);
        connect(combat_, &CombatPage::picked, this, &PagesPanel::pickedInCombat);
        connect(combat_, &CombatPage::armourRequested, this,
                [this] { openForm(std::nullopt, SheetPage::Gear, {}); });
        connect(combat_, &CombatPage::talentRequested, this,
                [this](const QString& name) { openForm(std::nullopt, SheetPage::Talents, name); });
    }
    if (combat_ != nullptr && combat_->isHidden() == shown) {
        combat_->setVisible(shown);
        emit combatShown(shown);
    }
}

bool PagesPanel::attackWith(Entry entry, std::optional<int> modifier) {
    const hero::Hero& hero = sheet_->hero();
    if (entry.kind != Entry::Kind::Item || hero.profile.gear[entry.index].weapons.empty() ||
        !combat::hasCombat(hero.rules)) {
        return false;
    }
    showPage(SheetPage::Combat);
    app::StrikeForm& form = sheet_->combats().form;
    form.choose({.item = entry.index}, app::StrikeKind::Attack);
    form.edit([modifier](app::StrikeInputs& inputs) {
        inputs.circumstances.modifier = modifier.value_or(inputs.circumstances.modifier);
    });
    emit pickedInCombat();
    return true;
}

void PagesPanel::search(const QString& text) {
    const auto [words, modifier] = app::parseSearch(text);
    const std::optional<Entry> before = ui_->entries->currentEntry();
    const std::vector<Entry> listed = model().entries();
    closeForm();
    ui_->problem->withdraw();
    if (words.isEmpty() && before && model().isSearching()) {
        model().setPage(app::pageOf(sheet_->hero(), *before));
    }
    if (!model().isSearching()) {
        beforeSearch_ = sheet_->checks().form.subject();
    }
    model().setSearch(words);
    const std::vector<Entry> found = model().entries();
    const bool findsCheck = !found.empty() && app::subjectOf(sheet_->hero(), found.front());
    if (!words.isEmpty() && !findsCheck && app::entryOf(sheet_->hero(), beforeSearch_)) {
        sheet_->checks().form.select(beforeSearch_);
    }
    if (words.isEmpty() || found.empty()) {
        return;
    }
    // A modifier that is typed after the arrows have picked an entry is for that one.
    choose(found == listed && before ? *before : found.front());
    if (modifier && !read_ && dsa::editionOf(sheet_->hero().rules).hasModifiers) {
        if (ui_->problem->check(
                checkRange(Message(app::kTheTypedModifier), *modifier, dsa::kModifierRange))) {
            sheet_->checks().form.setModifier(*modifier);
        }
    }
}

void PagesPanel::choose(Entry entry) {
    const std::optional<app::Subject> subject = app::subjectOf(sheet_->hero(), entry);
    if (subject) {
        sheet_->checks().form.select(*subject);
    }
    read_ = subject ? std::nullopt : std::optional(entry);
    ui_->entries->setCurrentEntry(entry);
    ui_->problem->withdraw();
    showActions();
}

void PagesPanel::open(Entry entry) {
    const std::optional<int> modifier = app::parseSearch(ui_->search->text()).modifier;
    if (modifier && !dsa::kModifierRange.contains(*modifier)) {
        return;
    }
    if (model().isSearching() && !model().isEditing() && attackWith(entry, modifier)) {
        return;
    }
    reveal(entry);
    if (entry.kind == Entry::Kind::Note) {
        ui_->notes->goToLine(static_cast<int>(entry.index));
    } else if (app::takesValue(sheet_->hero(), entry, model().isEditing())) {
        ui_->entries->setFocus();
        ui_->entries->editValue();
    } else if (model().isEditing() && app::hasForm(entry)) {
        openForm(entry);
    } else if (!read_) {
        emit picked(modifier.has_value());
    }
}

void PagesPanel::reveal(Entry entry) {
    ui_->search->clear();
    if (entry.kind != Entry::Kind::Attribute) {
        model().setPage(app::pageOf(sheet_->hero(), entry));
    }
    choose(entry);
}

void PagesPanel::followSubject() {
    read_.reset();
    // A hero who lacks the subject has just been picked, and the model has yet to follow.
    const auto entry = app::entryOf(sheet_->hero(), sheet_->checks().form.subject());
    if (entry && entry->kind != Entry::Kind::Attribute && !model().isSearching()) {
        model().setPage(app::pageOf(sheet_->hero(), *entry));
    }
    refresh();
}

void PagesPanel::refresh() {
    const bool isEditing = model().isEditing();
    const bool isSearching = model().isSearching();
    const std::vector<SheetPage>& pages = model().pages();
    //: The pages of the character sheet. Keep them short.
    const QStringList titles{
        tr("Talents"), tr("Combat"), app::isBlessed(model().hero()) ? tr("Liturgies") : tr("Magic"),
        tr("Traits"),  tr("Gear"),   tr("Notes")};
    ui_->pageSwitch->setLabels(titles);
    for (int page = 0; page < titles.size(); ++page) {
        ui_->pageSwitch->setSegmentVisible(
            page, std::ranges::count(pages, static_cast<SheetPage>(page)) > 0);
    }
    ui_->pageSwitch->setVisible(pages.size() > 1);
    ui_->pageSwitch->setCurrent(isSearching ? -1 : static_cast<int>(model().page()));

    const bool showsNotes = model().page() == SheetPage::Notes && !isSearching;
    ui_->notes->setVisible(showsNotes);
    ui_->entries->setHidden(showsCombat() || (showsNotes && model().rowCount() == 0));
    showCombat(showsCombat());
    ui_->entries->setMaximumHeight(showsNotes ? ui_->entries->wholeHeight() : QWIDGETSIZE_MAX);
    // Loot is found in play.
    ui_->editRow->setVisible(!showsNotes && !showsCombat() &&
                             (isEditing || (model().page() == SheetPage::Gear && !isSearching)));
    ui_->editHint->setText(isEditing ? tr("Type a value; Enter moves down.") : QString());
    ui_->entries->setCurrentEntry(
        read_ ? read_ : app::entryOf(model().hero(), sheet_->checks().form.subject()));
    showActions();
}

void PagesPanel::showActions() {
    const std::optional<Entry> entry =
        form_ == nullptr ? ui_->entries->currentEntry() : std::nullopt;
    const bool isTalent = entry && entry->kind == Entry::Kind::Talent;
    ui_->detailsAction->setEnabled(entry && app::hasForm(*entry));
    ui_->removeAction->setEnabled(entry && app::hasForm(*entry));
    ui_->pinAction->setEnabled(isTalent);
    ui_->pinAction->setChecked(isTalent && model().hero().talents[entry->index].favourite);
}

void PagesPanel::openForm(std::optional<Entry> edited) {
    openForm(edited, edited ? app::pageOf(sheet_->hero(), *edited) : model().page(),
             app::parseSearch(ui_->search->text()).words);
}

void PagesPanel::openForm(std::optional<Entry> edited, SheetPage page, const QString& name) {
    closeForm();
    const EntryForm::Start start{edited, page, name};
    if (page == SheetPage::Gear) {
        form_ = new ItemForm(sheet_->library(), start, this);
    } else if (edited ? edited->kind == Entry::Kind::Trait : page == SheetPage::Traits) {
        form_ = new TraitForm(sheet_->library(), start, this);
    } else {
        form_ = new TalentForm(sheet_->library(), start, this);
    }
    connect(form_, &EntryForm::finished, this, [this](std::optional<Entry> saved) {
        closeForm();
        if (showsCombat()) {
            emit pickedInCombat();
        } else if (saved) {
            reveal(*saved);
        }
    });
    ui_->column->addWidget(form_, 1);
    placeInTabOrder(form_, ui_->page);
    form_->show();
    form_->setFocus();
    ui_->page->hide();
    showActions();
}

void PagesPanel::closeForm() {
    if (EntryForm* const form = std::exchange(form_, nullptr)) {
        sheet_->library().disconnect(form);
        ui_->page->show();
        if (form->isAncestorOf(QApplication::focusWidget())) {
            ui_->entries->setFocus();
        }
        form->hide();
        form->setParent(nullptr);
        form->deleteLater();
        showActions();
    }
}

} // namespace alea::gui
