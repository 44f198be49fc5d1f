#include "gui/sheet/check/check_panel.h"

#include "gui/common/controls/fold.h"
#include "gui/common/controls/navigation.h"
#include "gui/common/controls/number_box.h"
#include "gui/common/look/roles.h"
#include "gui/sheet/check/payment_section.h"
#include "ui_check_panel.h"

#include <QKeyEvent>
#include <QSettings>

namespace alea::gui {
namespace {

constexpr QLatin1String kMoreOddsKey("check/moreOdds");

} // namespace

CheckPanel::CheckPanel(app::Checks& checks, QSettings& settings, QWidget* parent)
    : QFrame(parent), checks_(checks), ui_(this), moreOddsFold_(new Fold(this)) {
    showThrough(ui_->scroll);
    moreOddsFold_->setObjectName("moreOddsFold");
    moreOddsFold_->setChecked(settings.value(kMoreOddsKey).toBool());
    moreOddsFold_->setContent(ui_->moreOdds);
    ui_->log->addTool(moreOddsFold_);
    ui_->log->attach(checks.play);
    for (CheckSection* section : findChildren<CheckSection*>()) {
        section->attach(checks);
    }
    connectSections();
    connect(moreOddsFold_, &Fold::toggled, this, [this, &settings](bool open) {
        settings.setValue(kMoreOddsKey, open);
        shareRoom();
        if (open) {
            scrollIntoView(ui_->moreOdds);
        }
    });
    // Not within resizeEvent(), where a new width would not reach the panel's own layout.
    const auto fit = [this] {
        setMaximumWidth(32 * fontMetrics().height());
        shareRoom();
    };
    whenLooksChange(this, fit);
    fit();
    followLanguage(this, &CheckPanel::showSections);
}

void CheckPanel::focusModifier() {
    if (!ui_->subject->focusFirstInput()) {
        ui_->rolling->focusDice();
    }
}

void CheckPanel::focusAfterModifier() {
    if (!ui_->subject->focusOpenAttribute() && !ui_->casting->focusFirstInput()) {
        ui_->rolling->focusDice();
    }
}

void CheckPanel::startTyping(const QString& text) {
    if (text != "+" && text != "-") {
        ui_->rolling->focusDice();
    } else if (!ui_->subject->focusModifier()) {
        return;
    }
    QKeyEvent key(QEvent::KeyPress, text == " " ? Qt::Key_Space : 0, {}, text);
    QCoreApplication::sendEvent(focusWidget(), &key);
}

QSize CheckPanel::sizeHint() const {
    return minimumSizeHint();
}

QSize CheckPanel::minimumSizeHint() const {
    // The same for every check, so that the pages beside it keep their width.
    return QSize(47, 30) * fontMetrics().height() / 2;
}

void CheckPanel::resizeEvent(QResizeEvent* /*event*/) {
    shareRoom();
}

void CheckPanel::connectSections() {
    const auto* payment = findChild<PaymentSection*>();
    connect(ui_->subject, &SubjectSection::finished, this, &CheckPanel::focusAfterModifier);
    connect(ui_->casting, &CastingSection::finished, ui_->rolling, &RollSection::focusDice);
    // Dice that are typed a field too early are still dice.
    QList<NumberBox*> early = ui_->casting->findChildren<NumberBox*>();
    early << ui_->subject->findChild<NumberBox*>("modifier");
    for (const NumberBox* box : std::as_const(early)) {
        connect(box, &NumberBox::listEntered, ui_->rolling, &RollSection::judge);
    }
    connect(payment, &PaymentSection::aboutToPay, ui_->casting, &CastingSection::finishTyping);
    connect(payment, &PaymentSection::paid, ui_->rolling, &RollSection::focusDice);
    connect(payment, &PaymentSection::costNeeded, ui_->casting, &CastingSection::askForCost);
    connect(ui_->log, &LogView::takenBack, ui_->rolling, &RollSection::focusDice);
    connect(&ui_->subject->optionsFold(), &Fold::toggled, ui_->options,
            &OptionsSection::setUnfolded);
    connect(ui_->rolling, &RollSection::stepTaken, this, [this] { scrollIntoView(ui_->rolling); });
    connect(&checks_.form, &app::CheckForm::changed, this, &CheckPanel::showSections);
}

void CheckPanel::showSections() {
    const app::CheckForm& form = checks_.form;
    const bool hasChoices =
        dsa::editionOf(form.hero().rules).hasCombinedChecks && !app::takesOneDie(form.subject());
    ui_->casting->setVisible(form.isCasting());
    ui_->options->setVisible(hasChoices);
    ui_->mode->setVisible(hasChoices && form.inputs().mode != app::CheckMode::Single);
    ui_->log->showHeroes({checks_.play.library().currentId()});
    moreOddsFold_->setText(tr("More odds"));
}

void CheckPanel::shareRoom() {
    const int line = fontMetrics().height();
    const int upper = std::clamp(height() * 43 / 100, 12 * line, 20 * line);
    // A layout would let a minimum height squeeze what needs more.
    ui_->upperRoom->changeSize(0, upper, QSizePolicy::Fixed, QSizePolicy::Minimum);
    ui_->upper->layout()->invalidate();
    ui_->log->setFolded(moreOddsFold_->isChecked() && height() < 45 * line);
}

} // namespace alea::gui
