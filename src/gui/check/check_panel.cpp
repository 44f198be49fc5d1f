#include "gui/check/check_panel.h"

#include "gui/common/live.h"
#include "ui_check_panel.h"

#include <QSettings>
#include <QTimer>

namespace alea::gui {

CheckPanel::CheckPanel(app::CheckController& controller, QSettings& settings, QWidget* parent)
    : QWidget(parent), controller_(controller), ui_(std::make_unique<Ui::CheckPanel>()) {
    ui_->setupUi(this);
    setUpFolds(settings);
    for (CheckSection* section : findChildren<CheckSection*>()) {
        section->attach(controller);
    }
    connect(ui_->subject, &SubjectSection::finished, ui_->rolling, &RollSection::focusDice);
    connect(&controller, &app::CheckController::changed, this, &CheckPanel::showSections);
    connect(&ui_->subject->optionsFold(), &Fold::toggled, this, &CheckPanel::showSections);
    connect(ui_->rolling, &RollSection::stepTaken, this, [this] { reveal(ui_->rolling); });
    whenLanguageChanges(this, [this] { ui_->retranslateUi(this); });
    showSections();
}

CheckPanel::~CheckPanel() = default;

void CheckPanel::focusModifier() {
    if (!ui_->subject->focusFirstInput()) {
        ui_->rolling->focusDice();
    }
}

void CheckPanel::setUpFolds(QSettings& settings) {
    const auto setUp = [&](Fold* fold, QWidget* section, const QString& key) {
        fold->setChecked(settings.value(key).toBool());
        fold->setContent(section);
        connect(fold, &Fold::toggled, this, [this, &settings, section, key](bool open) {
            settings.setValue(key, open);
            if (open) {
                reveal(section);
            }
        });
    };
    setUp(ui_->moreOddsFold, ui_->moreOdds, "check/moreOdds");
    setUp(ui_->logFold, ui_->log, "check/log");
}

void CheckPanel::showSections() {
    const bool hasChoices = controller_.hero().rules != dsa::Rules::Basic &&
                            !std::holds_alternative<dsa::Attribute>(controller_.subject());
    ui_->subject->optionsFold().setVisible(hasChoices);
    ui_->options->setVisible(hasChoices && ui_->subject->optionsFold().isChecked());
    ui_->mode->setVisible(hasChoices);
}

void CheckPanel::reveal(QWidget* section) {
    // The section has its place only once the layouts have caught up.
    QTimer::singleShot(0, this, [this, section] {
        QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
        ui_->scroll->ensureVisible(0, section->geometry().bottom(), 0, 0);
        ui_->scroll->ensureVisible(0, section->y(), 0, 0);
    });
}

} // namespace alea::gui
