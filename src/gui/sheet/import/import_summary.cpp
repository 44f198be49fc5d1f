#include "gui/sheet/import/import_summary.h"

#include "app/sheet/import/import_controller.h"
#include "gui/common/controls/dialogs.h"
#include "gui/common/look/roles.h"
#include "gui/sheet/import/hero_import_view.h"
#include "ui_import_summary.h"

#include <QEvent>
#include <QScrollBar>

#include <algorithm>

namespace alea::gui {

ImportSummary::ImportSummary(QWidget* parent) : QFrame(parent), ui_(this) {
    showThrough(ui_->importScroll);
    ui_->importBody->installEventFilter(this);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    hide();
}

void ImportSummary::attach(app::ImportController& controller) {
    using app::ImportController;
    controller_ = &controller;
    connect(controller_, &ImportController::reportReplaced, this, &ImportSummary::rebuild);
    connect(controller_, &ImportController::heroesChanged, this, &ImportSummary::refresh);
    connect(ui_->undoImport, &QPushButton::clicked, controller_, &ImportController::undo);
    connect(ui_->keepBoth, &QPushButton::clicked, controller_, &ImportController::keepBoth);
    connect(ui_->closeImport, &QPushButton::clicked, controller_, &ImportController::dismiss);
    whenLanguageChanges(this, [this] { refresh(); });
}

void ImportSummary::importFiles(const QStringList& paths) {
    controller_->importFiles(paths);
}

void ImportSummary::chooseFiles() {
    importFiles(
        chooseFilesToOpen(this, tr("Import heroes"),
                          tr("Heroes of Alea, Optolith and Helden-Software (*.alea *.json *.xml)") +
                              ";;" + tr("All files (*)"),
                          true));
}

bool ImportSummary::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::LayoutRequest || event->type() == QEvent::Resize) {
        fitHeight();
    }
    return QFrame::eventFilter(watched, event);
}

void ImportSummary::rebuild() {
    qDeleteAll(std::exchange(views_, {}));
    if (controller_->imports().empty() && controller_->refusals().empty()) {
        hide();
        emit closed();
        return;
    }
    for (const app::HeroImport& heroImport : controller_->imports()) {
        auto* view = new HeroImportView(*controller_, heroImport, ui_->importBody);
        connect(view, &HeroImportView::editTalentRequested, this,
                &ImportSummary::editTalentRequested);
        ui_->imports->addWidget(view);
        views_.push_back(view);
    }
    // New widgets would otherwise come last in the whole window's tab order.
    QWidget* previous = ui_->importScroll;
    for (const HeroImportView* view : views_) {
        for (QWidget* control : view->controls()) {
            setTabOrder(std::exchange(previous, control), control);
        }
    }
    show();
    refresh();
    ui_->importScroll->verticalScrollBar()->setValue(0);
}

void ImportSummary::refresh() {
    ui_->importHeadline->setText(headline());
    ui_->keepBoth->setVisible(controller_->canKeepBoth());
    ui_->undoImport->setVisible(controller_->canUndo());
    setTextOrHide(ui_->importRefusals, toLines(controller_->refusals()).join('\n'));
    for (HeroImportView* view : views_) {
        view->refresh();
    }
}

void ImportSummary::fitHeight() {
    // The sheet below keeps most of the window.
    const int line = fontMetrics().lineSpacing();
    const int most = std::max(6 * line, window()->height() / 4);
    const int needed = ui_->bodyColumn->totalHeightForWidth(ui_->importScroll->width());
    ui_->importScroll->setFixedHeight(std::clamp(needed, line, most));
}

QString ImportSummary::headline() const {
    const auto heroes = static_cast<int>(controller_->imports().size());
    const auto refused = static_cast<int>(controller_->refusals().size());
    if (heroes == 0) {
        return tr("Nothing was imported");
    }
    const QString imported = tr("%n heroes imported", "%n hero imported", heroes);
    return refused == 0 ? imported
                        : imported + ", " + tr("%n files refused", "%n file refused", refused);
}

} // namespace alea::gui
