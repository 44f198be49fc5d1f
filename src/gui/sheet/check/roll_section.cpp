#include "gui/sheet/check/roll_section.h"

#include "app/sheet/check/check_messages.h"
#include "app/sheet/check/check_roll_text.h"
#include "app/sheet/check/check_text.h"
#include "gui/common/look/roles.h"
#include "ui_roll_section.h"

#include <QKeyEvent>
#include <QShortcut>

namespace alea::gui {

RollSection::RollSection(QWidget* parent) : CheckSection(parent), ui_(this) {}

void RollSection::focusDice() {
    const app::CheckRoll* const rolled = checks().roller.current();
    QLineEdit* const field =
        rolled != nullptr && rolled->awaitsTrait() ? ui_->newFaces : ui_->faces;
    field->setFocus();
    field->selectAll();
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
    for (QLineEdit* field : {ui_->faces, ui_->opponentFaces, ui_->newFaces}) {
        connect(field, &QLineEdit::returnPressed, this,
                field == ui_->newFaces ? &RollSection::advance : &RollSection::roll);
        connect(field, &QLineEdit::textEdited, this, [this, field] {
            setRole(field, Role::Plain);
            complain({});
            showButtons();
        });
    }
    connect(ui_->roll, &QPushButton::clicked, this, &RollSection::roll);
    connect(ui_->advance, &QPushButton::clicked, this, &RollSection::advance);
    connect(ui_->routine, &QPushButton::clicked, this,
            [this] { conclude(checks().roller.takeRoutine()); });
    connect(ui_->waive, &QPushButton::clicked, this,
            [this] { conclude(checks().roller.waiveAptitude()); });
    connect(ui_->choices, &QComboBox::activated, this, &RollSection::markChosenDice);

    auto* const shortcut = new QShortcut(this);
    shortcut->setKeys({Qt::CTRL | Qt::Key_Return, Qt::CTRL | Qt::Key_Enter});
    connect(shortcut, &QShortcut::activated, this, [this] {
        if (ui_->followUp->isVisible()) {
            advance();
        }
    });

    ui_->cost->setLimits(hero::kMaximumPointsRange);
    ui_->cost->setKeyboardTracking(false);
    connect(ui_->cost, &NumberBox::valueChanged, &form(), &app::CheckForm::setCost);
    connect(ui_->pay, &QPushButton::clicked, this, [this] {
        ui_->cost->finishTyping();
        complainIfRefused(form().payCost());
    });
}

void RollSection::refresh() {
    for (QLineEdit* field : {ui_->faces, ui_->opponentFaces, ui_->newFaces}) {
        setRole(field, Role::Plain);
    }
    //: An example of what to type.
    ui_->faces->setPlaceholderText(tr("such as %1").arg(isOnAttribute() ? "14" : "3 17 14"));
    ui_->opponentFaces->setVisible(inputs().mode == app::CheckMode::Opposed);
    const app::CheckRoll* const rolled = checks().roller.current();
    // The focus stays in this field, so a screen reader finds the verdict here.
    ui_->faces->setAccessibleDescription(rolled == nullptr ? QString()
                                                           : app::headlineText(*rolled));
    if (rolled != nullptr) {
        ui_->verdict->showRoll(*rolled);
    } else {
        ui_->verdict->showHint(tr("Type what your dice show and press Enter, "
                                  "or leave the field empty to have them rolled."));
    }
    showButtons();
    showFollowUp();
    showCost();
}

void RollSection::roll() {
    const Result<void> step = checks().roller.roll(ui_->faces->text(), ui_->opponentFaces->text());
    const bool theirs = !step && step.error().is(app::refusal::kOpponentsDice);
    conclude(step, theirs ? ui_->opponentFaces : ui_->faces);
}

void RollSection::advance() {
    const auto choice = static_cast<std::size_t>(std::max(0, ui_->choices->currentIndex()));
    // The focus stays in the first field after a verdict, so the new faces may have been typed
    // there.
    const bool inFirst = ui_->newFaces->text().isEmpty() && !ui_->faces->text().isEmpty();
    QLineEdit* const field = inFirst ? ui_->faces : ui_->newFaces;
    conclude(checks().roller.advance(choice, field->text()), field);
}

void RollSection::conclude(const Result<void>& step, QLineEdit* field) {
    if (step) {
        for (QLineEdit* each : {ui_->faces, ui_->opponentFaces, ui_->newFaces}) {
            each->clear();
        }
        ui_->choices->setCurrentIndex(0);
        markChosenDice();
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
    ui_->roll->setText(ui_->faces->text().trimmed().isEmpty() ? tr("Roll") : tr("Judge"));
    const Result<app::PreparedCheck>& prepared = form().prepared();
    const bool routine = prepared && prepared->routine;
    ui_->routine->setVisible(routine);
    if (routine) {
        ui_->routine->setText(
            tr("Routine: %1").arg(app::resultText(rules(), prepared->routine->result)));
    }
}

void RollSection::showFollowUp() {
    using Next = app::CheckRoll::Next;
    const app::CheckRoll* const rolled = checks().roller.current();
    const Next next = rolled == nullptr ? Next::Nothing : rolled->next();
    const bool raises = next == Next::FateQuality;
    const bool offered = next != Next::Nothing && (!raises || checks().roller.hasFatePoint());
    ui_->followUp->setVisible(offered);

    QStringList choices;
    if (offered) {
        for (const dsa::Reroll& reroll : rolled->rerolls()) {
            choices << app::rerollText(*rolled, reroll);
        }
        const bool affordable = rolled->awaitsTrait() || checks().roller.hasFatePoint();
        const QString prompt = affordable ? app::promptText(*rolled) : tr("No fate point is left.");
        setTextOrHide(ui_->prompt, raises ? QString() : prompt);
        setTextOrHide(ui_->offer, raises ? prompt : QString());
        ui_->choices->setVisible(!raises);
        ui_->newFaces->setVisible(!raises);
        ui_->newFaces->setPlaceholderText(rolled->awaitsTrait() ? tr("New face") : tr("New faces"));
        ui_->newFaces->setFixedWidth(
            fontMetrics().horizontalAdvance(ui_->newFaces->placeholderText() + "MM"));
        //: A button. It reads "Spend" where the re-roll costs a fate point.
        ui_->advance->setText(rolled->awaitsTrait() ? tr("Re-roll") : tr("Spend"));
        ui_->advance->setToolTip(
            QKeySequence(Qt::CTRL | Qt::Key_Return).toString(QKeySequence::NativeText));
        ui_->advance->setEnabled(affordable);
        ui_->waive->setVisible(next == Next::Aptitude);
    }
    setItems(ui_->choices, choices);
    markChosenDice();
}

void RollSection::showCost() {
    const hero::Talent* const talent = form().talent();
    const bool costs =
        talent != nullptr && talent->kind != hero::TalentKind::Talent && edition().hasPoints;
    ui_->costRow->setVisible(costs);
    if (!costs) {
        return;
    }
    const bool liturgy = talent->kind == hero::TalentKind::Liturgy;
    const hero::Points points = liturgy ? form().hero().karma : form().hero().astral;
    ui_->cost->display(talent->cost);
    ui_->pointsLeft->setText(
        liturgy ? tr("%n karma points left", "%n karma point left", points.current)
                : tr("%n astral points left", "%n astral point left", points.current));
}

void RollSection::markChosenDice() {
    const app::CheckRoll* const rolled = checks().roller.current();
    const int choice = ui_->choices->currentIndex();
    const bool marks = rolled != nullptr && choice >= 0 && ui_->advance->isEnabled();
    ui_->verdict->markDice(marks ? rolled->rerolls().at(static_cast<std::size_t>(choice)).dice
                                 : std::vector<std::size_t>());
}

} // namespace alea::gui
