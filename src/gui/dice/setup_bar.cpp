#include "gui/dice/setup_bar.h"

#include "app/dice/dice_text.h"
#include "gui/common/controls/dialogs.h"
#include "ui_setup_bar.h"

#include <QKeyEvent>

namespace alea::gui {
namespace {

/// A user's text, in which a menu would take & for a mnemonic and a tab for a second column.
QString menuText(const QString& text, qsizetype longest = 48) {
    return app::DiceText::shortened(text.simplified(), longest).replace("&", "&&");
}

void addShelfItem(QMenu& menu, const Shelf::Item& item) {
    constexpr qsizetype kLongestDetail = 26;
    const QString detail =
        item.detail.isEmpty() ? "" : '\t' + menuText(item.detail, kLongestDetail);
    menu.addAction(menuText(item.name) + detail, &menu, item.open);
}

} // namespace

SetupBar::SetupBar(QWidget* parent) : QWidget(parent), ui_(this) {
    ui_->naming->hide();
    ui_->examples->setMenu(&examplesMenu_);
    ui_->saved->setMenu(&savedMenu_);
    saveAction_.setShortcut(QKeySequence::Save);
    addAction(&saveAction_);
    connect(&examplesMenu_, &QMenu::aboutToShow, this, &SetupBar::fillExamples);
    connect(&savedMenu_, &QMenu::aboutToShow, this, &SetupBar::fillSaved);
    for (const QMenu* menu : {&examplesMenu_, &savedMenu_}) {
        connect(menu, &QMenu::triggered, this, [this](const QAction* action) {
            if (action != &saveAction_) {
                emit finished();
            }
        });
    }
    connect(&saveAction_, &QAction::triggered, this, [this] { setNaming(true); });
    connect(ui_->save, &QPushButton::clicked, this, &SetupBar::save);
    connect(ui_->cancel, &QPushButton::clicked, this, [this] { setNaming(false); });
    connect(ui_->setupName, &QLineEdit::textChanged, this,
            [this](const QString& name) { ui_->save->setEnabled(!name.trimmed().isEmpty()); });
    followLanguage(this, &SetupBar::retranslate);
}

void SetupBar::setShelf(Shelf& shelf) {
    shelf_ = &shelf;
    // A name that was begun was meant for something else.
    ui_->naming->hide();
    ui_->buttons->show();
    retranslate();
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
    for (const auto& [subject, items] : shelf_->examples()) {
        examplesMenu_.addSeparator();
        if (!subject.isEmpty()) {
            QAction* heading = examplesMenu_.addAction(menuText(subject));
            QFont bold = examplesMenu_.font();
            bold.setBold(true);
            heading->setFont(bold);
            heading->setEnabled(false);
        }
        for (const Shelf::Item& item : items) {
            addShelfItem(examplesMenu_, item);
        }
    }
    examplesMenu_.addSeparator();
    shelf_->addWayBack(examplesMenu_);
}

void SetupBar::fillSaved() {
    savedMenu_.clear();
    deleteMenu_.clear();
    savedMenu_.addAction(&saveAction_);
    savedMenu_.addActions(shelf_->actions());
    savedMenu_.addSeparator();
    for (const Shelf::Item& item : shelf_->saved()) {
        addShelfItem(savedMenu_, item);
        deleteMenu_.addAction(menuText(item.name), this,
                              [this, name = item.name] { remove(name); });
    }
    if (!deleteMenu_.isEmpty()) {
        savedMenu_.addSeparator();
        savedMenu_.addMenu(&deleteMenu_);
    }
    savedMenu_.addSeparator();
    shelf_->addWayBack(savedMenu_);
}

void SetupBar::setNaming(bool naming) {
    ui_->naming->setVisible(naming);
    ui_->buttons->setVisible(!naming);
    if (naming) {
        ui_->setupName->setText(shelf_->title());
        ui_->setupName->selectAll();
        ui_->setupName->setFocus();
    } else {
        ui_->saved->setFocus();
    }
}

void SetupBar::save() {
    const QString name = ui_->setupName->text().simplified();
    if (!shelf_->wouldReplace(name.toStdString()) ||
        confirm(this, tr("“%1” is saved already. Replace it?").arg(name), tr("Replace"))) {
        shelf_->save(name.toStdString());
        setNaming(false);
    }
}

void SetupBar::remove(const QString& name) {
    if (confirm(this, tr("Delete the saved “%1”?").arg(name), tr("Delete"))) {
        shelf_->remove(name.toStdString());
    }
}

void SetupBar::retranslate() {
    saveAction_.setText(shelf_ != nullptr ? shelf_->saveText() : QString());
    deleteMenu_.setTitle(tr("Delete"));
}

} // namespace alea::gui
