#include "gui/dice/setup_bar.h"

#include "app/dice/dice_controller.h"
#include "app/dice/dice_text.h"
#include "app/dice/examples.h"
#include "app/dice/saved_setups.h"
#include "gui/common/controls/dialogs.h"
#include "ui_setup_bar.h"

#include <QKeyEvent>

namespace alea::gui {
namespace {

/// A user's text, in which a menu would take & for a mnemonic and a tab for a second column.
QString menuText(const QString& text, qsizetype longest = 48) {
    return app::DiceText::shortened(text.simplified(), longest).replace("&", "&&");
}

/// The formulas, each with its dialect unless that is the standard one.
QString formulasOf(const dice::Setup& setup) {
    QStringList parts;
    for (const dice::Entry& entry : setup.entries) {
        const QString text = QString::fromStdString(entry.formula);
        const QString dialect = app::DiceText::dialects().at(static_cast<int>(entry.dialect));
        parts.append(entry.dialect == dice::Dialect::Standard ? text : dialect + ": " + text);
    }
    return parts.join(" · ");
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
    connect(ui_->roll, &QPushButton::clicked, this, &SetupBar::rollRequested);
    connect(ui_->compare, &QPushButton::clicked, this, [this] {
        const dice::Entry& last = dice_->setup().entries.back();
        dice_->addEntry({.formula = last.formula, .dialect = last.dialect});
        emit formulaAdded();
    });
    const auto refresh = [this] { ui_->compare->setEnabled(dice_->count() < dice::kMaxCompared); };
    connect(dice_, &app::DiceController::changed, this, refresh);
    refresh();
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
    addWayBack(examplesMenu_);
    for (const app::ExampleGroup& group : app::diceExamples()) {
        examplesMenu_.addSeparator();
        QAction* heading = examplesMenu_.addAction(menuText(group.game));
        QFont bold = examplesMenu_.font();
        bold.setBold(true);
        heading->setFont(bold);
        heading->setEnabled(false);
        for (const dice::Setup& setup : group.setups) {
            addSetup(examplesMenu_, setup);
        }
    }
}

void SetupBar::fillSaved() {
    savedMenu_.clear();
    deleteMenu_.clear();
    savedMenu_.addAction(&saveAction_);
    addWayBack(savedMenu_);
    savedMenu_.addSeparator();
    for (const dice::Setup& setup : saved_->all()) {
        addSetup(savedMenu_, setup);
        deleteMenu_.addAction(menuText(QString::fromStdString(setup.name)), this,
                              [this, name = setup.name] { remove(name); });
    }
    if (!deleteMenu_.isEmpty()) {
        savedMenu_.addSeparator();
        savedMenu_.addMenu(&deleteMenu_);
    }
}

void SetupBar::addSetup(QMenu& menu, const dice::Setup& setup) {
    constexpr qsizetype kLongestFormulas = 26;
    menu.addAction(menuText(QString::fromStdString(setup.name)) + '\t' +
                       menuText(formulasOf(setup), kLongestFormulas),
                   this, [this, setup] { dice_->open(setup); });
}

void SetupBar::addWayBack(QMenu& menu) {
    if (dice_->canGoBack()) {
        menu.addAction(tr("Back to the formulas before"), dice_, &app::DiceController::goBack);
    }
}

void SetupBar::setNaming(bool naming) {
    ui_->naming->setVisible(naming);
    ui_->buttons->setVisible(!naming);
    if (naming) {
        ui_->setupName->setText(formulasOf(dice_->setup()));
        ui_->setupName->selectAll();
        ui_->setupName->setFocus();
    } else {
        ui_->saved->setFocus();
    }
}

void SetupBar::save() {
    const QString name = ui_->setupName->text().simplified();
    dice::Setup setup = dice_->setup();
    setup.name = name.toStdString();
    const dice::Setup* taken = saved_->find(setup.name);
    if (taken == nullptr || *taken == setup ||
        confirm(this, tr("“%1” is saved already. Replace it?").arg(name), tr("Replace"))) {
        saved_->save(std::move(setup));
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
