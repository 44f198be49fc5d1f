#include "gui/sheet/check/roll_section.h"

#include "app/sheet/check/check_messages.h"
#include "app/sheet/check/check_roll_text.h"
#include "gui/common/look/roles.h"
#include "gui/sheet/check/follow_up_section.h"
#include "ui_roll_section.h"

#include <QKeyEvent>

namespace alea::gui {

RollSection::RollSection(QWidget* parent) : CheckSection(parent), ui_(this) {}

void RollSection::focusDice() {
    const app::CheckRoll* const rolled = checks().roller.current();
    const bool isUnfinished =
        rolled != nullptr &&
        (rolled->awaitsTrait() || rolled->next() == app::CheckRoll::Next::ExtraPoints);
    QLineEdit* const field = isUnfinished ? ui_->verdict->followUp().field() : ui_->faces;
    field->setFocus();
    field->selectAll();
}

void RollSection::judge(const QString& faces) {
    ui_->faces->setText(faces);
    roll();
}

bool RollSection::eventFilter(QObject* /*watched*/, QEvent* event) {
    const bool rolls = event->type() == QEvent::KeyPress && ui_->faces->text().isEmpty() &&
                       static_cast<QKeyEvent*>(event)->key() == Qt::Key_Space;
    if (rolls) {
        roll();
    }
    return rolls;
}

void RollSection::connectControls() {
    ui_->faces->installEventFilter(this);
    for (QLineEdit* field : fields()) {
        connect(field, &QLineEdit::textEdited, this, [this, field] {
            setRole(field, Role::Plain);
            complain({});
            showButtons();
        });
    }
    connect(ui_->faces, &QLineEdit::returnPressed, this, &RollSection::roll);
    connect(ui_->opponentFaces, &QLineEdit::returnPressed, this, &RollSection::roll);
    connect(ui_->roll, &QPushButton::clicked, this, &RollSection::roll);
    connect(ui_->routine, &QPushButton::clicked, this,
            [this] { conclude(checks().roller.takeRoutine(), nullptr); });
    ui_->verdict->followUp().alsoReadFrom(ui_->faces);
    connect(&ui_->verdict->followUp(), &FollowUpSection::stepTaken, this, &RollSection::conclude);
}

void RollSection::refresh() {
    for (QLineEdit* field : fields()) {
        setRole(field, Role::Plain);
    }
    //: An example of what to type.
    ui_->faces->setPlaceholderText(
        tr("Your dice, such as %1").arg(takesOneDie() ? "14" : "3 17 14"));
    ui_->opponentFaces->setVisible(inputs().mode == app::CheckMode::Opposed);
    const app::CheckRoll* const rolled = checks().roller.current();
    // The focus stays in this field, so a screen reader finds the verdict here.
    ui_->faces->setAccessibleDescription(rolled == nullptr ? QString()
                                                           : app::headlineText(*rolled));
    showButtons();
}

std::array<QLineEdit*, 3> RollSection::fields() const {
    return {ui_->faces, ui_->opponentFaces, ui_->verdict->followUp().field()};
}

void RollSection::roll() {
    const Result<void> step = checks().roller.roll(ui_->faces->text(), ui_->opponentFaces->text());
    const bool theirs = !step && step.error().is(app::refusal::kOpponentsDice);
    conclude(step, theirs ? ui_->opponentFaces : ui_->faces);
}

void RollSection::conclude(const Result<void>& step, QLineEdit* field) {
    if (step) {
        for (QLineEdit* each : fields()) {
            each->clear();
        }
        showButtons();
        focusDice();
    } else {
        complainIfRefused(step);
        if (field != nullptr && !field->text().isEmpty()) {
            setRole(field, Role::Invalid);
            field->setFocus();
        }
    }
    emit stepTaken();
}

void RollSection::showButtons() {
    //: A button. It reads "Judge" once the player has typed dice, and gives their verdict.
    const QStringList labels{tr("Roll"), tr("Judge")};
    int widest = 0;
    for (const QString& label : labels) {
        widest = std::max(widest, fontMetrics().horizontalAdvance(label + "MM"));
    }
    ui_->roll->setFixedWidth(widest);
    ui_->roll->setText(labels[ui_->faces->text().trimmed().isEmpty() ? 0 : 1]);
    const Result<app::PreparedCheck>& prepared = form().prepared();
    const bool routine = prepared && prepared->routine;
    ui_->routine->setVisible(routine);
    if (routine) {
        ui_->routine->setText(
            tr("Routine: %1").arg(app::resultText(prepared->terms, prepared->routine->result)));
    }
}

} // namespace alea::gui
