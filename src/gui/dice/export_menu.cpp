#include "gui/dice/export_menu.h"

#include "app/dice/dice_controller.h"
#include "app/dice/dice_text.h"
#include "app/dice/sweep_controller.h"
#include "gui/common/controls/dialogs.h"
#include "gui/common/look/when_changed.h"

#include <QApplication>
#include <QBuffer>
#include <QClipboard>

namespace alea::gui {

ExportMenu::ExportMenu(const app::DiceController& dice, const app::SweepController& sweep,
                       app::Exporter& exporter, std::function<QImage()> picture, QWidget* parent)
    : QMenu(parent), dice_(dice), sweep_(sweep), exporter_(exporter), picture_(std::move(picture)) {
    const auto add = [this](const char* name, auto handler) {
        QAction* action = addAction(QString(), this, handler);
        action->setObjectName(name);
        return action;
    };
    csv_ = add("exportCsv", [this] { exportCsv(); });
    png_ = add("exportPng", [this] { exportPng(); });
    addSeparator();
    copyTable_ = add("copyTable", [this] { exporter_.makeText(table(app::clipboardFormat())); });
    copyStatistics_ = add("copyStatistics", [this] {
        exporter_.makeText(
            [report = dice_.report(), format = app::clipboardFormat()](const dice::Control&) {
                return app::statisticsSheet(*report, format);
            });
    });
    copyPicture_ = add("copyPicture", [this] {
        QApplication::clipboard()->setImage(picture_());
        emit done(tr("Copied."));
    });
    csv_->setShortcut(Qt::CTRL | Qt::Key_E);
    copyTable_->setShortcut(Qt::CTRL | Qt::SHIFT | Qt::Key_C);

    connect(&exporter_, &app::Exporter::textMade, this, [this](const QString& text) {
        QApplication::clipboard()->setText(text);
        emit done(tr("Copied."));
    });
    connect(&exporter_, &app::Exporter::written, this, [this] { emit done(tr("Exported.")); });
    connect(&exporter_, &app::Exporter::changed, this, &ExportMenu::refresh);
    connect(&dice_, &app::DiceController::reportChanged, this, &ExportMenu::refresh);
    connect(&dice_, &app::DiceController::changed, this, &ExportMenu::refresh);
    connect(&sweep_, &app::SweepController::changed, this, &ExportMenu::refresh);
    whenLanguageChanges(parent, [this] { retranslate(); });
    retranslate();
    refresh();
}

void ExportMenu::exportCsv() {
    // Taken first: the result may be gone when the dialog closes.
    const app::Exporter::Maker csv = table({});
    const QString path = chooseFileToSave(parentWidget(), tr("Export the table"), suggestedName(),
                                          "csv", tr("Tables (*.csv)"));
    if (!path.isEmpty()) {
        exporter_.writeFile(path, csv);
    }
}

void ExportMenu::exportPng() {
    const QImage image = picture_();
    const QString path = chooseFileToSave(parentWidget(), tr("Export the picture"), suggestedName(),
                                          "png", tr("Pictures (*.png)"));
    if (!path.isEmpty()) {
        exporter_.writeFile(path, [image](const dice::Control&) {
            QBuffer buffer;
            image.save(&buffer, "PNG");
            return buffer.data().toStdString();
        });
    }
}

void ExportMenu::refresh() {
    // A result that is kept on screen, dimmed, would leave under a name that it does not answer.
    const bool hasResult = sweep_.isActive() ? sweep_.sweep() && !sweep_.error() &&
                                                   !sweep_.isStopped() && !sweep_.progress()
                                             : dice_.report() && !dice_.isStale();
    for (QAction* action : actions()) {
        action->setEnabled(hasResult && !exporter_.isWorking() &&
                           (action != copyStatistics_ || !sweep_.isActive()));
    }
}

void ExportMenu::retranslate() {
    csv_->setText(tr("Export the table as CSV…"));
    png_->setText(tr("Export the picture as PNG…"));
    copyTable_->setText(tr("Copy the table"));
    copyStatistics_->setText(tr("Copy the statistics"));
    copyPicture_->setText(tr("Copy the picture"));
}

app::Exporter::Maker ExportMenu::table(app::TableFormat format) const {
    if (sweep_.isActive()) {
        return [sweep = sweep_.sweep(), format](const dice::Control&) {
            return app::sweepSheet(*sweep, format);
        };
    }
    return [report = dice_.report(), format](const dice::Control& control) {
        return app::chancesSheet(*report, format, control);
    };
}

QString ExportMenu::suggestedName() const {
    return sweep_.isActive() ? QString::fromStdString(sweep_.sweep()->formula)
                             : app::DiceText::title(*dice_.report());
}

} // namespace alea::gui
