#include "gui/window/help_dialog.h"

#include "gui/common/look/theme.h"
#include "gui/window/help_text.h"
#include "ui_help_dialog.h"

namespace alea::gui {

HelpDialog::HelpDialog(QWidget* parent) : QDialog(parent), ui_(this) {
    ui_->text->document()->setDocumentMargin(2 * kGap);
    connect(ui_->topics, &QListWidget::currentRowChanged, this, &HelpDialog::showText);
    followLanguage(this, &HelpDialog::listTopics);
    whenLooksChange(this, [this] { listTopics(); });
}

void HelpDialog::showTopic(HelpTopic topic) {
    ui_->topics->setCurrentRow(static_cast<int>(topic));
    show();
    activateWindow();
}

void HelpDialog::listTopics() {
    const int current = ui_->topics->currentRow();
    ui_->topics->clear();
    ui_->topics->addItems(helpTitles());
    ui_->topics->setCurrentRow(current);
    ui_->topics->setFixedWidth(ui_->topics->sizeHintForColumn(0) + 4 * kGap);
}

void HelpDialog::showText() {
    if (const int row = ui_->topics->currentRow(); row >= 0) {
        ui_->text->setHtml(helpOn(static_cast<HelpTopic>(row)));
    }
}

} // namespace alea::gui
