#include "gui/roulette/wheel_chooser.h"

#include "gui/common/controls/dialogs.h"
#include "ui_wheel_chooser.h"

#include <QKeyEvent>
#include <QMenu>

namespace alea::gui {

WheelChooser::WheelChooser(app::NamedWheels& wheels, Play play, QWidget* parent)
    : QWidget(parent), wheels_(wheels), ui_(this) {
    ui_->title->hide();
    makeMenu(std::move(play));
    connect(ui_->wheels, &QComboBox::activated, &wheels, &app::NamedWheels::select);
    connect(ui_->title, &QLineEdit::editingFinished, this, [this] {
        if (ui_->title->isVisible() &&
            ui_->problem->check(wheels_.rename(ui_->title->text()), ui_->title)) {
            finishRenaming();
        }
    });
    connect(&wheels, &app::Spinner::changed, this, &WheelChooser::refresh);
    refresh();
}

WheelChooser::~WheelChooser() {
    // A field that loses the focus as it goes away would still report its edit.
    ui_->title->disconnect(this);
}

void WheelChooser::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape && ui_->title->isVisible()) {
        finishRenaming();
    } else {
        event->ignore();
    }
}

void WheelChooser::makeMenu(Play play) {
    auto* menu = new QMenu(this);
    menu->addActions({ui_->newAction, ui_->copyAction, ui_->openAction, ui_->renameAction});
    menu->addSeparator();
    menu->addActions({ui_->playAction, ui_->deleteAction});
    ui_->wheelMenu->setMenu(menu);

    const auto on = [this](QAction* action, auto handler) {
        connect(action, &QAction::triggered, this, std::move(handler));
    };
    on(ui_->newAction, [this] {
        wheels_.addWheel();
        namingNewWheel_ = true;
        startRenaming();
    });
    on(ui_->copyAction, [this] { wheels_.copyWheel(); });
    on(ui_->openAction, [this] { emit openRequested(); });
    on(ui_->renameAction, [this] { startRenaming(); });
    on(ui_->playAction,
       [this, play = std::move(play)] { ui_->problem->check(play(wheels_.wheel().weights())); });
    on(ui_->deleteAction, [this] {
        const QString question = tr("Delete the wheel “%1” with its entries and history?");
        if (confirm(this, question.arg(ui_->wheels->currentText()), tr("Delete"))) {
            wheels_.deleteWheel();
        }
    });
}

void WheelChooser::startRenaming() {
    ui_->wheels->hide();
    ui_->title->show();
    ui_->title->setText(ui_->wheels->currentText());
    ui_->title->selectAll();
    ui_->title->setFocus();
}

void WheelChooser::finishRenaming() {
    const bool goesOnTyping = std::exchange(namingNewWheel_, false) && ui_->title->hasFocus();
    ui_->title->hide();
    ui_->wheels->show();
    ui_->problem->withdraw();
    if (goesOnTyping) {
        emit entriesWanted();
    }
}

void WheelChooser::refresh() {
    ui_->problem->withdraw();
    ui_->wheels->clear();
    for (const roulette::OwnWheel& wheel : wheels_.all()) {
        ui_->wheels->addItem(QString::fromStdString(wheel.title));
    }
    ui_->wheels->setCurrentIndex(wheels_.currentIndex());
}

} // namespace alea::gui
