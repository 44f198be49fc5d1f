#include "gui/sheet/sheet_tab.h"

#include "app/common/context.h"
#include "app/sheet/sheet.h"
#include "gui/common/controls/dialogs.h"
#include "gui/common/controls/navigation.h"
#include "gui/common/look/theme.h"
#include "gui/sheet/check/check_panel.h"
#include "gui/sheet/party_view.h"
#include "gui/sheet/print/hero_printing.h"
#include "gui/sheet/undo_keys.h"
#include "ui_sheet_tab.h"

#include <QKeyEvent>
#include <QMenu>
#include <QPointer>

namespace alea::gui {
namespace {

constexpr QLatin1String kPartyShownKey("sheet/partyShown");
constexpr QLatin1String kFailedExportKey("failed export of a hero");
/// The row of the grid that holds the hero's page or the party.
constexpr int kPageRow = 2;

} // namespace

SheetTab::SheetTab(app::Context& context, QWidget* parent)
    : Tab(parent), context_(context), sheet_(std::make_unique<app::Sheet>(context)), ui_(this) {
    checkPanel_ = new CheckPanel(sheet_->checks(), context.settings(), this);
    ui_->grid->addWidget(checkPanel_, 0, 1, kPageRow + 1, 1);
    ui_->grid->setHorizontalSpacing(2 * kGap);
    ui_->talentForm->hide();

    connectParts();
    connectActions();
    buildMenus();
    passUndoKeysToMenu(this);
    followLanguage(this, &SheetTab::nameUndoSteps);
    showParty(context.settings().value(kPartyShownKey).toBool());
}

SheetTab::~SheetTab() {
    settle();
    // The widgets refer to the sheet, so they go first.
    sheet_->library().undoStack().disconnect(this);
    qDeleteAll(findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
}

void SheetTab::importFiles(const QStringList& paths) {
    ui_->evening->foldAway();
    ui_->importSummary->importFiles(paths);
}

void SheetTab::chooseFilesToImport() {
    ui_->evening->foldAway();
    ui_->importSummary->chooseFiles();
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
    } else {
        Tab::keyPressEvent(event);
    }
}

void SheetTab::connectParts() {
    ui_->attributes->attach(*sheet_);
    ui_->evening->attach(*sheet_);
    ui_->talentList->attach(*sheet_);
    ui_->talentForm->attach(*sheet_);
    ui_->importSummary->attach(sheet_->importer());

    connect(ui_->heroBar, &HeroBar::newRequested, ui_->newAction, &QAction::trigger);
    connect(ui_->heroBar, &HeroBar::importRequested, this, &SheetTab::chooseFilesToImport);
    connect(ui_->heroBar, &HeroBar::partyRequested, ui_->partyAction, &QAction::trigger);
    connect(ui_->attributes, &AttributeBar::picked, checkPanel_, &CheckPanel::focusModifier);
    connect(ui_->talentList, &TalentList::picked, checkPanel_, &CheckPanel::focusModifier);
    connect(ui_->talentList, &TalentList::formRequested, this, &SheetTab::openTalentForm);
    connect(ui_->talentForm, &TalentForm::finished, this, &SheetTab::closeTalentForm);
    connect(ui_->importSummary, &ImportSummary::editTalentRequested, this,
            [this](const std::string& id) { openTalentForm(id, {}); });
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
        showParty(false);
        ui_->heroBar->startRenaming();
    });
    on(ui_->renameAction, [this] { ui_->heroBar->startRenaming(); });
    on(ui_->duplicateAction, [this] { sheet_->editor().duplicate(); });
    on(ui_->exportAction, [this] { exportHero(); });
    on(ui_->printAction, [this] { printHero(this, sheet_->hero(), context_.notices()); });
    on(ui_->pdfAction, [this] { saveHeroAsPdf(this, sheet_->hero(), context_.notices()); });
    on(ui_->deleteAction, [this] { deleteHero(); });
    on(ui_->undoAction, [this] { sheet_->library().undoStack().undo(); });
    on(ui_->redoAction, [this] { sheet_->library().undoStack().redo(); });
    on(ui_->searchAction, [this] { focusSearch(); });
    on(ui_->partyAction, [this] {
        showParty(ui_->partyAction->isChecked());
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
                                      ui_->printAction};
    fileActions_ = QList<QAction*>{ui_->newAction} + heroActions;
    editActions_ = QList<QAction*>{ui_->undoAction,   ui_->redoAction,  separator(),
                                   ui_->searchAction, ui_->partyAction, separator()} +
                   ui_->talentList->talentActions();
    // So that the shortcuts work wherever the tab is put.
    addActions(fileActions_ + editActions_);

    auto* heroMenu = new QMenu(this);
    heroMenu->addActions(heroActions);
    ui_->heroBar->attach(sheet_->library(), heroMenu);
}

void SheetTab::nameUndoSteps() {
    const QString undo = sheet_->library().undoName();
    const QString redo = sheet_->library().redoName();
    ui_->undoAction->setEnabled(!undo.isEmpty());
    ui_->undoAction->setText(undo.isEmpty() ? tr("&Undo") : tr("&Undo: %1").arg(undo));
    ui_->redoAction->setEnabled(!redo.isEmpty());
    ui_->redoAction->setText(redo.isEmpty() ? tr("&Redo") : tr("&Redo: %1").arg(redo));
}

void SheetTab::showParty(bool shown) {
    if (shown) {
        sheet_->openParty();
    } else {
        sheet_->closeParty();
    }
    if (shown && partyView_ == nullptr) {
        partyView_ = new PartyView(sheet_->party(), this);
        ui_->grid->addWidget(partyView_, kPageRow, 0, 1, 2);
    }
    ui_->grid->removeWidget(ui_->importSummary);
    ui_->grid->addWidget(ui_->importSummary, kPageRow - 1, 0, 1, shown ? 2 : 1);
    ui_->heroPage->setHidden(shown);
    checkPanel_->setHidden(shown);
    if (partyView_ != nullptr) {
        partyView_->setVisible(shown);
    }
    forwardFocus(this, shown ? static_cast<QWidget*>(partyView_) : ui_->talentList);
    ui_->heroBar->setPartyShown(shown);
    ui_->partyAction->setChecked(shown);
    for (QAction* action : ui_->talentList->talentActions()) {
        action->setVisible(!shown);
    }
    context_.settings().setValue(kPartyShownKey, shown);
}

void SheetTab::openTalentForm(const std::string& talentId, const QString& name) {
    showParty(false);
    ui_->evening->foldAway();
    ui_->talentForm->start(talentId, name);
    ui_->talentList->hide();
    ui_->talentForm->show();
    ui_->talentForm->setFocus();
}

void SheetTab::closeTalentForm() {
    const bool hadFocus = ui_->talentForm->isAncestorOf(QApplication::focusWidget());
    ui_->talentForm->hide();
    ui_->talentList->show();
    ui_->talentList->clearSearch();
    if (hadFocus) {
        setFocus();
    }
}

void SheetTab::focusSearch() {
    if (sheet_->party().isOpen()) {
        partyView_->focusSearch();
        return;
    }
    if (!ui_->talentForm->isHidden()) {
        closeTalentForm();
    }
    ui_->talentList->focusSearch();
}

void SheetTab::exportHero() {
    const QString path =
        chooseFileToSave(this, tr("Export hero"), QString::fromStdString(sheet_->hero().name),
                         "alea", tr("Alea heroes (*.alea)"));
    if (path.isEmpty()) {
        return;
    }
    if (const auto written = sheet_->editor().exportTo(app::toPath(path))) {
        context_.notices().withdraw(kFailedExportKey);
    } else {
        context_.notices().post(
            {kFailedExportKey, [cause = written.error()] { return app::toText(cause); }});
    }
}

void SheetTab::deleteHero() {
    const QString question = tr("Delete “%1”? You can undo this until you close Alea.")
                                 .arg(QString::fromStdString(sheet_->hero().name));
    if (confirm(this, question, tr("Delete"))) {
        sheet_->editor().remove();
    }
}

} // namespace alea::gui
