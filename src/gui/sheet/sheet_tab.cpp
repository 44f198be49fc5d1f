#include "gui/sheet/sheet_tab.h"

#include "app/common/context.h"
#include "app/sheet/sheet.h"
#include "engine/internal/dsa/edition.h"
#include "gui/common/controls/dialogs.h"
#include "gui/common/controls/navigation.h"
#include "gui/sheet/check/check_panel.h"
#include "gui/sheet/combat/strike_panel.h"
#include "gui/sheet/hero_files.h"
#include "gui/sheet/print/hero_printing.h"
#include "gui/sheet/table/table_page.h"
#include "gui/sheet/undo_keys.h"
#include "ui_sheet_tab.h"

#include <QKeyEvent>
#include <QPointer>

namespace alea::gui {
namespace {

constexpr QLatin1String kPartyShownKey("sheet/partyShown");

} // namespace

SheetTab::SheetTab(app::Context& context, QWidget* parent)
    : Tab(parent), context_(context), sheet_(std::make_unique<app::Sheet>(context)), ui_(this) {
    checkPanel_ = new CheckPanel(sheet_->checks(), context.settings(), this);
    ui_->halves->addWidget(checkPanel_, 2);

    connectParts();
    connectActions();
    buildMenus();
    passUndoKeysToMenu(this);
    followLanguage(this, &SheetTab::nameUndoSteps);
    followRules();
    if (sheet_->combats().fight.isUnderWay()) {
        ui_->pages->showPage(app::SheetPage::Combat);
    }
    showTable(context.settings().value(kPartyShownKey).toBool());
}

SheetTab::~SheetTab() {
    settle();
    // The widgets refer to the sheet, so they go first.
    sheet_->library().undoStack().disconnect(this);
    qDeleteAll(findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
}

void SheetTab::importFiles(const QStringList& paths) {
    ui_->importSummary->importFiles(paths);
}

void SheetTab::chooseFilesToImport() {
    ui_->importSummary->chooseFiles();
}

HelpTopic SheetTab::helpTopic() const {
    if (strikePanel_ != nullptr && strikePanel_->isVisible()) {
        return HelpTopic::Combat;
    }
    return ui_->tableAction->isChecked() ? HelpTopic::Table : HelpTopic::Sheet;
}

void SheetTab::settle() {
    // A field hands over what was typed when it loses the focus.
    if (QWidget* focus = QApplication::focusWidget(); isAncestorOf(focus)) {
        focus->clearFocus();
    }
}

void SheetTab::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape && ui_->importSummary->isVisible()) {
        sheet_->importer().dismiss();
    } else if (event->key() == Qt::Key_Escape && ui_->editAction->isChecked()) {
        setEditing(false);
    } else {
        Tab::keyPressEvent(event);
    }
}

void SheetTab::connectParts() {
    ui_->pages->attach(*sheet_);
    ui_->importSummary->attach(sheet_->importer());

    connect(ui_->header, &HeroHeader::importRequested, this, &SheetTab::chooseFilesToImport);
    connect(ui_->header, &HeroHeader::portraitRequested, this,
            [this] { HeroFiles::choosePortrait(this, sheet_->editor(), context_.notices()); });
    connect(ui_->header, &HeroHeader::picked, this, [this] {
        if (ui_->pages->showsCombat()) {
            ui_->pages->showPage(app::SheetPage::Talents);
        }
        checkPanel_->focusModifier();
    });
    connect(ui_->pages, &PagesPanel::combatShown, this, &SheetTab::showCombat);
    connect(ui_->pages, &PagesPanel::pickedInCombat, this, [this] { strikePanel_->focusDice(); });
    connect(&sheet_->library(), &app::HeroLibrary::changed, this, &SheetTab::followRules);
    connect(ui_->header, &HeroHeader::finished, ui_->pages, &PagesPanel::resume);
    connect(ui_->pages, &PagesPanel::picked, this, [this](bool withModifier) {
        withModifier ? checkPanel_->focusAfterModifier() : checkPanel_->focusModifier();
    });
    connect(ui_->pages, &PagesPanel::typedForCheck, checkPanel_, &CheckPanel::startTyping);
    connect(ui_->importSummary, &ImportSummary::editTalentRequested, this,
            [this](const std::string& id) {
                showTable(false);
                ui_->pages->editTalent(id);
            });
    connect(ui_->importSummary, &ImportSummary::closed, this, [this] { setFocus(); });
}

void SheetTab::connectActions() {
    // A shortcut leaves the focus where it is, and with it a number that is not yet entered.
    const auto on = [this](QAction* action, auto handler) {
        connect(action, &QAction::triggered, this, [this, handler] {
            const QPointer<QWidget> focus = QApplication::focusWidget();
            settle();
            if (focus) {
                focus->setFocus();
            }
            handler();
        });
    };
    on(ui_->newAction, [this] {
        sheet_->editor().create(sheet_->hero().rules);
        rename();
    });
    on(ui_->renameAction, [this] { rename(); });
    on(ui_->duplicateAction, [this] { sheet_->editor().duplicate(); });
    on(ui_->exportAction,
       [this] { HeroFiles::exportHero(this, sheet_->editor(), context_.notices()); });
    on(ui_->printAction, [this] {
        printHero(this, sheet_->hero(), ui_->appendixAction->isChecked(), context_.notices());
    });
    on(ui_->pdfAction, [this] {
        saveHeroAsPdf(this, sheet_->hero(), ui_->appendixAction->isChecked(), context_.notices());
    });
    on(ui_->deleteAction, [this] { deleteHero(); });
    on(ui_->undoAction, [this] { sheet_->library().undoStack().undo(); });
    on(ui_->redoAction, [this] { sheet_->library().undoStack().redo(); });
    on(ui_->searchAction, [this] { focusSearch(); });
    on(ui_->editAction, [this] { setEditing(ui_->editAction->isChecked()); });
    on(ui_->lifeAction, [this] { ui_->header->startTypingLife(); });
    on(ui_->restAction, [this] { ui_->header->offerRest(); });
    on(ui_->switchAction, [this] { ui_->header->offerHeroes(); });
    on(ui_->attackAction, [this] { goToCombat(app::StrikeKind::Attack); });
    on(ui_->defendAction, [this] { goToCombat(app::StrikeKind::Defence); });
    on(ui_->hitAction, [this] { goToCombat(app::StrikeKind::TakeHit); });
    on(ui_->tableAction, [this] {
        showTable(ui_->tableAction->isChecked());
        setFocus();
    });
    connect(&sheet_->library().undoStack(), &QUndoStack::indexChanged, this,
            &SheetTab::nameUndoSteps);
}

void SheetTab::buildMenus() {
    const auto separator = [this] {
        auto* line = new QAction(this);
        line->setSeparator(true);
        return line;
    };
    const QList<QAction*> heroActions{ui_->renameAction, ui_->duplicateAction, ui_->deleteAction,
                                      separator(),       ui_->exportAction,    ui_->pdfAction,
                                      ui_->printAction,  ui_->appendixAction};
    fileActions_ = heroActions;
    fileActions_.prepend(ui_->switchAction);
    fileActions_.prepend(ui_->newAction);
    editActions_ = {ui_->undoAction, ui_->redoAction,  separator(),       ui_->searchAction,
                    ui_->lifeAction, ui_->restAction,  ui_->attackAction, ui_->defendAction,
                    ui_->hitAction,  ui_->tableAction, separator(),       ui_->editAction};
    editActions_ += ui_->pages->entryActions();
    // So that the shortcuts work wherever the tab is put.
    addActions(fileActions_ + editActions_);
    ui_->header->attach(*sheet_, {ui_->newAction, ui_->editAction, ui_->tableAction, heroActions});
}

void SheetTab::nameUndoSteps() {
    const QString undo = sheet_->library().undoName();
    const QString redo = sheet_->library().redoName();
    ui_->undoAction->setEnabled(!undo.isEmpty());
    ui_->undoAction->setText(undo.isEmpty() ? tr("&Undo") : tr("&Undo: %1").arg(undo));
    ui_->redoAction->setEnabled(!redo.isEmpty());
    ui_->redoAction->setText(redo.isEmpty() ? tr("&Redo") : tr("&Redo: %1").arg(redo));
}

void SheetTab::showTable(bool shown) {
    shown ? sheet_->openParty() : sheet_->closeParty();
    sheet_->combats().form.setAtTable(shown);
    if (shown && tablePage_ == nullptr) {
        tablePage_ = new TablePage(*sheet_, this);
        ui_->column->addWidget(tablePage_, 1);
        connect(tablePage_, &TablePage::sheetRequested, ui_->tableAction, &QAction::trigger);
    }
    if (tablePage_ != nullptr) {
        tablePage_->setVisible(shown);
    }
    ui_->header->setHidden(shown);
    ui_->heroPage->setHidden(shown);
    forwardFocus(this, shown ? static_cast<QWidget*>(tablePage_) : ui_->pages);
    ui_->tableAction->setChecked(shown);
    for (QAction* action : ui_->pages->entryActions() + QList{ui_->editAction, ui_->lifeAction,
                                                              ui_->restAction, ui_->switchAction}) {
        action->setVisible(!shown);
    }
    context_.settings().setValue(kPartyShownKey, shown);
}

void SheetTab::showCombat(bool shown) {
    if (strikePanel_ == nullptr) {
        strikePanel_ = new StrikePanel(sheet_->combats(), ui_->heroPage);
        ui_->halves->addWidget(strikePanel_, 2);
        placeInTabOrder(strikePanel_, checkPanel_);
    }
    // Both at once would widen the tab.
    (shown ? static_cast<QWidget*>(checkPanel_) : strikePanel_)->hide();
    (shown ? static_cast<QWidget*>(strikePanel_) : checkPanel_)->show();
}

void SheetTab::goToCombat(app::StrikeKind kind) {
    if (sheet_->party().isOpen()) {
        tablePage_->showFight(true);
    } else {
        ui_->pages->showPage(app::SheetPage::Combat);
        strikePanel_->focusDice();
    }
    sheet_->combats().form.edit([kind](app::StrikeInputs& inputs) { inputs.kind = kind; });
}

void SheetTab::followRules() {
    ui_->restAction->setEnabled(dsa::editionOf(sheet_->hero().rules).hasPoints);
    for (QAction* action : {ui_->attackAction, ui_->defendAction, ui_->hitAction}) {
        action->setVisible(combat::hasCombat(sheet_->hero().rules));
        action->setEnabled(action->isVisible());
    }
}

void SheetTab::setEditing(bool editing) {
    settle();
    ui_->editAction->setChecked(editing);
    ui_->header->setEditing(editing);
    ui_->pages->setEditing(editing);
    setFocus();
}

void SheetTab::rename() {
    showTable(false);
    setEditing(true);
    ui_->header->startRenaming();
}

void SheetTab::focusSearch() {
    sheet_->party().isOpen() ? tablePage_->focusSearch() : ui_->pages->focusSearch();
}

void SheetTab::deleteHero() {
    const QString question = tr("Delete “%1”? You can undo this until you close Alea.")
                                 .arg(QString::fromStdString(sheet_->hero().name));
    if (confirm(this, question, tr("Delete"))) {
        sheet_->library().removeCurrent({[] { return tr("Delete hero"); }});
    }
}

} // namespace alea::gui
