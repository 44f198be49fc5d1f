#include "gui/dice/export_menu.h"

#include "app/dice/dice_controllers.h"
#include "app/dice/dice_text.h"
#include "gui/common/look/when_changed.h"
#include "gui/dice/results/slide.h"

#include <QApplication>
#include <QClipboard>

namespace alea::gui {

ExportMenu::ExportMenu(app::DiceControllers& controllers, QWidget* parent)
    : QMenu(parent), controllers_(controllers) {
    app::Exporter* exporter = &controllers.exporter;
    const auto add = [this](const char* name, auto handler) {
        QAction* action = addAction(QString(), this, handler);
        action->setObjectName(name);
        return action;
    };
    png_ = add("exportPng", [this] { exportPng(); });
    svg_ = add("exportSvg", [this] { exportSvg(); });
    csv_ = add("exportCsv", [this] { exportCsv(); });
    addSeparator();
    copyPicture_ = add("copyPicture", [this] {
        QApplication::clipboard()->setImage(slide().toImage());
        emit done(tr("Copied."));
    });
    copyTable_ = add("copyTable", [this, exporter] {
        exporter->makeText(page_->table(app::clipboardFormat()));
    });
    copyStatistics_ = add("copyStatistics", [this, exporter] {
        exporter->makeText(page_->statistics(app::clipboardFormat()));
    });
    csv_->setShortcut(Qt::CTRL | Qt::Key_E);
    copyTable_->setShortcut(Qt::CTRL | Qt::SHIFT | Qt::Key_C);

    connect(exporter, &app::Exporter::textMade, this, [this](const QString& text) {
        QApplication::clipboard()->setText(text);
        emit done(tr("Copied."));
    });
    connect(exporter, &app::Exporter::written, this, [this] { emit done(tr("Exported.")); });
    connect(exporter, &app::Exporter::changed, this, [this] { follow(*page_); });
    whenLanguageChanges(parent, [this] { retranslate(); });
    retranslate();
}

void ExportMenu::follow(PagePanel& page) {
    page_ = &page;
    // A result that is kept on screen, dimmed, would leave under a name that it does not answer.
    const bool isReady = page.table({}) && !page.isStale() && !controllers_.exporter.isWorking();
    for (QAction* action : actions()) {
        action->setEnabled(isReady && (action != copyStatistics_ || page.statistics({})));
    }
}

void ExportMenu::exportFile(FileExport::Kind kind, app::Exporter::Maker bytes) {
    const QString path = FileExport::choosePath(parentWidget(), controllers_.title(), kind);
    if (!path.isEmpty()) {
        controllers_.exporter.writeFile(path, std::move(bytes));
    }
}

void ExportMenu::exportCsv() {
    exportFile(FileExport::Kind::Csv, [table = page_->table({})](const dice::Control& control) {
        return FileExport::csvBytes(table(control));
    });
}

void ExportMenu::exportPng() {
    exportFile(FileExport::Kind::Png, [image = slide().toImage()](const dice::Control&) {
        return FileExport::pngBytes(image);
    });
}

void ExportMenu::exportSvg() {
    exportFile(FileExport::Kind::Svg,
               [svg = slide().toSvg()](const dice::Control&) { return svg.toStdString(); });
}

Slide ExportMenu::slide() const {
    const app::DiceText::Caption caption = controllers_.caption();
    return {caption.title, caption.formulas, page_->refresh(Room::Slide), page_->makeAside()};
}

void ExportMenu::retranslate() {
    png_->setText(tr("Export the picture as PNG…"));
    svg_->setText(tr("Export the picture as SVG…"));
    csv_->setText(tr("Export the table as CSV…"));
    copyPicture_->setText(tr("Copy the picture"));
    copyTable_->setText(tr("Copy the table"));
    copyStatistics_->setText(tr("Copy the statistics"));
}

} // namespace alea::gui
