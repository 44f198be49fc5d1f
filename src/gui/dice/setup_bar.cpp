#include "gui/dice/setup_bar.h"

#include "app/dice/dice_controller.h"
#include "app/dice/dice_text.h"
#include "app/dice/examples.h"
#include "app/dice/files/saved_setups.h"
#include "gui/common/controls/dialogs.h"
#include "ui_setup_bar.h"

#include <QKeyEvent>

namespace alea::gui {
namespace {

/// A user's text, in which a menu would take & for a mnemonic and a tab for a second column.
QString menuText(const QString& text, qsizetype longest = 48) {
    return app::DiceText::shortened(text.simplified(), longest).replace("&", "&&");
}

QString menuLine(const dice::Setup& setup) {
    constexpr qsizetype kLongestFormulas = 26;
    return menuText(QString::fromStdString(setup.name)) + '\t' +
           menuText(app::DiceText::formulas(setup, false), kLongestFormulas);
}

} // namespace

SetupBar::SetupBar(QWidget* parent) : QWidget(parent), ui_(this) {
    ui_->naming->hide();
    ui_->examples->setMenu(&examplesMenu_);
    ui_->saved->setMenu(&savedMenu_);
    saveAction_.setShortcut(QKeySequence::Save);
    addAction(&saveAction_);
    followLanguage(this, &SetupBar::retranslate);
}

void SetupBar::attach(app::DiceController& dice, app::SavedSetups& saved) {
    dice_ = &dice;
    saved_ = &saved;
    connect(&examplesMenu_, &QMenu::aboutToShow, this, &SetupBar::fillExamples);
    connect(&savedMenu_, &QMenu::aboutToShow, this, &SetupBar::fillSaved);
    connect(&saveAction_, &QAction::triggered, this, [this] { setNaming(true); });
    connect(ui_->save, &QPushButton::clicked, this, &SetupBar::save);
    connect(ui_->cancel, &QPushButton::clicked, this, [this] { setNaming(false); });
    connect(ui_->setupName, &QLineEdit::textChanged, this,
            [this](const QString& name) { ui_->save->setEnabled(!name.trimmed().isEmpty()); });
}

void SetupBar::keyPressEvent(QKeyEvent* event) {
    const bool naming = ui_->naming->isVisible();
    if (naming && event->key() == Qt::Key_Escape) {
        setNaming(false);
    } else if (naming && (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)) {
        (ui_->cancel->hasFocus() ? ui_->cancel : ui_->save)->click();
    } else {
        event->ignore();
    }
}

void SetupBar::fillExamples() {
    examplesMenu_.clear();
    for (const app::ExampleGroup& group : app::diceExamples()) {
        examplesMenu_.addSeparator();
        QAction* heading = examplesMenu_.addAction(menuText(group.subject));
        QFont bold = examplesMenu_.font();
        bold.setBold(true);
        heading->setFont(bold);
        heading->setEnabled(false);
        for (const app::DiceInputs& example : group.examples) {
            examplesMenu_.addAction(menuLine(example.scenario.setup), this,
                                    [this, example] { dice_->open(example); });
        }
    }
    addWayBack(examplesMenu_);
}

void SetupBar::fillSaved() {
    savedMenu_.clear();
    deleteMenu_.clear();
    savedMenu_.addAction(&saveAction_);
    savedMenu_.addSeparator();
    for (const dice::Scenario& scenario : saved_->all()) {
        const dice::Setup& setup = scenario.setup;
        savedMenu_.addAction(menuLine(setup), this,
                             [this, scenario] { dice_->openSaved(scenario); });
        deleteMenu_.addAction(menuText(QString::fromStdString(setup.name)), this,
                              [this, name = setup.name] { remove(name); });
    }
    if (!deleteMenu_.isEmpty()) {
        savedMenu_.addSeparator();
        savedMenu_.addMenu(&deleteMenu_);
    }
    addWayBack(savedMenu_);
}

void SetupBar::addWayBack(QMenu& menu) {
    if (dice_->canGoBack()) {
        menu.addSeparator();
        menu.addAction(tr("Back to the previous formulas"), dice_, &app::DiceController::goBack);
    }
}

void SetupBar::setNaming(bool naming) {
    ui_->naming->setVisible(naming);
    ui_->buttons->setVisible(!naming);
    if (naming) {
        ui_->setupName->setText(app::DiceText::title(dice_->setup()));
        ui_->setupName->selectAll();
        ui_->setupName->setFocus();
    } else {
        ui_->saved->setFocus();
    }
}

void SetupBar::save() {
    const QString name = ui_->setupName->text().simplified();
    dice::Scenario scenario = dice_->toSave(name.toStdString());
    if (!saved_->wouldReplace(scenario) ||
        confirm(this, tr("“%1” is saved already. Replace it?").arg(name), tr("Replace"))) {
        saved_->save(std::move(scenario));
        setNaming(false);
    }
}

void SetupBar::remove(const std::string& name) {
    if (confirm(this, tr("Delete the saved “%1”?").arg(QString::fromStdString(name)),
                tr("Delete"))) {
        saved_->remove(name);
    }
}

void SetupBar::retranslate() {
    saveAction_.setText(tr("Save these formulas…"));
    deleteMenu_.setTitle(tr("Delete"));
}

} // namespace alea::gui
