#include "gui/sheet/check/check_panel.h"

#include "gui/common/controls/navigation.h"
#include "ui_check_panel.h"

#include <QEvent>
#include <QScrollBar>
#include <QSettings>

namespace alea::gui {

CheckPanel::CheckPanel(app::Checks& checks, QSettings& settings, QWidget* parent)
    : QWidget(parent), form_(checks.form), ui_(this) {
    ui_->content->installEventFilter(this);
    setUpFolds(settings);
    for (CheckSection* section : findChildren<CheckSection*>()) {
        section->attach(checks);
    }
    connect(ui_->subject, &SubjectSection::finished, ui_->rolling, &RollSection::focusDice);
    connect(&checks.form, &app::CheckForm::changed, this, &CheckPanel::showSections);
    connect(&ui_->subject->optionsFold(), &Fold::toggled, this, &CheckPanel::showSections);
    connect(ui_->rolling, &RollSection::stepTaken, this, [this] { scrollIntoView(ui_->rolling); });
    showSections();
}

void CheckPanel::focusModifier() {
    if (!ui_->subject->focusFirstInput()) {
        ui_->rolling->focusDice();
    }
}

QSize CheckPanel::minimumSizeHint() const {
    // The form scrolls up and down only.
    const int width = ui_->content->minimumSizeHint().width() +
                      ui_->scroll->verticalScrollBar()->sizeHint().width();
    return QWidget::minimumSizeHint().expandedTo({width, 0});
}

bool CheckPanel::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::LayoutRequest) {
        updateGeometry();
    }
    return false;
}

void CheckPanel::setUpFolds(QSettings& settings) {
    const auto setUp = [&](Fold* fold, QWidget* section, const QString& key) {
        fold->setChecked(settings.value(key).toBool());
        fold->setContent(section);
        connect(fold, &Fold::toggled, this, [&settings, section, key](bool open) {
            settings.setValue(key, open);
            if (open) {
                scrollIntoView(section);
            }
        });
    };
    setUp(ui_->moreOddsFold, ui_->moreOdds, "check/moreOdds");
    setUp(ui_->logFold, ui_->log, "check/log");
}

void CheckPanel::showSections() {
    const bool hasChoices = dsa::editionOf(form_.hero().rules).hasCombinedChecks &&
                            !std::holds_alternative<dsa::Attribute>(form_.subject());
    ui_->subject->optionsFold().setVisible(hasChoices);
    ui_->options->setVisible(hasChoices && ui_->subject->optionsFold().isChecked());
    ui_->mode->setVisible(hasChoices);
}

} // namespace alea::gui
