#include "gui/sheet/table/party_view.h"

#include "app/sheet/pages/typed_numbers.h"
#include "app/sheet/profile_text.h"
#include "engine/internal/dsa/edition.h"
#include "gui/common/controls/choices.h"
#include "gui/common/look/roles.h"
#include "gui/sheet/table/party_totals_view.h"
#include "ui_party_view.h"

#include <QKeyEvent>

namespace alea::gui {
namespace {

constexpr Range kGoalRange{1, 999};

} // namespace

using app::PartyModel;

PartyView::PartyView(app::PartyController& party, QWidget* parent)
    : QFrame(parent), party_(party), ui_(this), model_(new PartyModel(party, this)) {
    setFocusProxy(ui_->partySearch);
    setUpTable();
    connectInputs();
    connect(&party, &app::PartyController::choicesChanged, this, &PartyView::listChoices);
    connect(&party, &app::PartyController::changed, this, &PartyView::refresh);
    whenLanguageChanges(this, [this] { retranslate(); });
    whenLooksChange(this, [this] { showTotals(); });
    retranslate();
}

void PartyView::focusSearch() {
    ui_->partySearch->setFocus();
    ui_->partySearch->selectAll();
}

void PartyView::keyPressEvent(QKeyEvent* event) {
    // Dice that are typed on a button go to the table, or each space between them would press it.
    const bool isDigit = event->key() >= Qt::Key_0 && event->key() <= Qt::Key_9;
    if (!isDigit || qobject_cast<QAbstractButton*>(focusWidget()) == nullptr) {
        QFrame::keyPressEvent(event);
        return;
    }
    const std::vector<app::PartyRow>& rows = party_.result().rows;
    const auto waiting =
        std::ranges::find_if(rows, [](const app::PartyRow& row) { return !row.seat.roll; });
    const auto row = static_cast<int>(waiting == rows.end() ? 0 : waiting - rows.begin());
    ui_->members->setFocus();
    ui_->members->setCurrentIndex(model_->index(row, PartyModel::Dice));
    QCoreApplication::sendEvent(ui_->members, event);
}

void PartyView::connectInputs() {
    ui_->partyModifier->showPlusSign();
    ui_->partyModifier->setLimits(dsa::kModifierRange);
    ui_->goal->setLimits(kGoalRange);
    ui_->problem->watch(ui_->partyModifier);
    ui_->problem->watch(ui_->goal);
    connect(ui_->partySearch, &QLineEdit::textChanged, this, [this](const QString& query) {
        listChoices();
        const app::SearchQuery search = app::parseSearch(query);
        if (!search.words.isEmpty() && !choices_.empty()) {
            choose(0);
            if (search.modifier && ui_->partyModifier->isVisible()) {
                ui_->partyModifier->setValue(*search.modifier);
            }
        }
    });
    connect(ui_->partySearch, &QLineEdit::returnPressed, this, [this] {
        if (!choices_.empty()) {
            const bool asks = ui_->partyModifier->isVisible() &&
                              !app::parseSearch(ui_->partySearch->text()).modifier;
            ui_->partySearch->clear();
            QWidget* next = asks ? static_cast<QWidget*>(ui_->partyModifier) : ui_->rollForAll;
            next->setFocus(Qt::TabFocusReason);
        }
    });
    connect(ui_->partyModifier, &NumberBox::entered, this, [this] { ui_->rollForAll->setFocus(); });
    connect(ui_->subject, &QComboBox::activated, this, &PartyView::choose);
    connect(ui_->partyModifier, &NumberBox::valueChanged, &party_,
            &app::PartyController::setModifier);
    connect(ui_->goal, &NumberBox::valueChanged, &party_, &app::PartyController::setGoal);
    connect(ui_->hasGoal, &QCheckBox::clicked, this, [this](bool ticked) {
        party_.setGoal(ticked ? std::optional(std::max(1, party_.result().counted)) : std::nullopt);
        if (ticked) {
            ui_->goal->startTyping();
        }
    });
    connect(ui_->groupChart, &ChartView::clicked, this,
            [this](double total) { party_.setGoal(qRound(total)); });
    connect(ui_->secret, &QCheckBox::clicked, &party_, &app::PartyController::setSecret);
    connect(ui_->partyRules, &QComboBox::activated, this, [this](int place) {
        party_.setRules(party_.ruleSets().at(static_cast<std::size_t>(place)));
    });
    connect(ui_->rollForAll, &QPushButton::clicked, &party_, &app::PartyController::rollForAll);
    connect(ui_->clearDice, &QPushButton::clicked, &party_, &app::PartyController::clearDice);
}

void PartyView::setUpTable() {
    SheetTable* table = ui_->members;
    table->setModel(model_);
    connect(table, &SheetTable::refused, this,
            [this](const app::LiveText& problem) { ui_->problem->report(problem); });
    connect(table, &SheetTable::clicked, table, [table](const QModelIndex& cell) {
        if (cell.flags().testFlag(Qt::ItemIsEditable)) {
            table->edit(cell);
        }
    });
    // The players call out their dice in turn.
    connect(table, &SheetTable::cellEntered, table, [table] {
        const QModelIndex cell = table->currentIndex();
        const QModelIndex below = cell.siblingAtRow(cell.row() + 1);
        if (cell.column() == PartyModel::Dice && below.isValid()) {
            table->setCurrentIndex(below);
        }
    });
}

void PartyView::retranslate() {
    model_->retranslate();
    ui_->members->setWidths({{PartyModel::Chance, {"> 99 %"}},
                             {PartyModel::Modifier, {"+10"}},
                             {PartyModel::Dice, {"20 20 20"}},
                             {PartyModel::Verdict, {"", 0.24}}});
    listChoices();
    refresh();
}

void PartyView::listChoices() {
    choices_ = party_.choices(app::parseSearch(ui_->partySearch->text()).words);
    QStringList names;
    for (const auto& choice : choices_) {
        names.append(choice.name);
    }
    ui_->subject->clear();
    ui_->subject->addItems(names);
    showChoice();
}

void PartyView::showChoice() {
    const auto chosen = std::ranges::find(choices_, party_.result().subject,
                                          &app::PartyController::Choice::subject);
    ui_->subject->setCurrentIndex(
        chosen == choices_.end() ? -1 : static_cast<int>(chosen - choices_.begin()));
}

void PartyView::choose(int place) {
    party_.setSubject(choices_.at(static_cast<std::size_t>(place)).subject);
}

void PartyView::refresh() {
    const app::PartyResult& result = party_.result();
    showChoice();
    showRules();
    const bool modifies = dsa::editionOf(result.terms.rules).hasModifiers;
    ui_->modifierLabel->setVisible(modifies);
    ui_->partyModifier->setVisible(modifies);
    ui_->partyModifier->display(result.modifier);
    ui_->partyModifierWord->setText(
        modifies ? app::modifierWord(result.terms.rules, result.modifier) : QString());
    ui_->members->setColumnHidden(PartyModel::Modifier, !modifies);

    ui_->rollForAll->setEnabled(result.counted > 0);
    ui_->clearDice->setEnabled(std::ranges::any_of(
        result.rows, [](const app::PartyRow& row) { return row.seat.roll.has_value(); }));

    // A cell has no room for the reason why its dice were refused.
    const auto refused = std::ranges::find_if(
        result.rows, [](const app::PartyRow& row) { return row.seat.roll && !*row.seat.roll; });
    if (refused == result.rows.end()) {
        ui_->problem->withdraw();
    } else {
        ui_->problem->report([row = *refused] {
            return QString::fromStdString(row.hero->name) + ": " +
                   app::toText(row.seat.roll->error());
        });
    }
    showTotals();
}

void PartyView::showRules() {
    const std::vector<dsa::Rules> sets = party_.ruleSets();
    QStringList names;
    for (const dsa::Rules rules : sets) {
        names << app::rulesText(rules);
    }
    setItems(ui_->partyRules, names,
             static_cast<int>(std::ranges::find(sets, party_.result().terms.rules) - sets.begin()));
    ui_->partyRules->setVisible(sets.size() > 1);
}

void PartyView::showTotals() {
    const app::PartyResult& result = party_.result();
    const auto chanceText = [&](const Probability& chance) {
        return result.counted == 0 ? QString("–") : app::percentText(chance);
    };
    ui_->allPass->setText(chanceText(result.allPass));
    ui_->allPass->setToolTip(app::oneInText(result.allPass));
    ui_->anyPasses->setText(chanceText(result.anyPasses));
    ui_->anyPasses->setToolTip(app::oneInText(result.anyPasses));
    ui_->hasGoal->setText(PartyTotalsView::goalLabel(result));
    ui_->hasGoal->setChecked(result.goal.has_value());
    ui_->goal->setVisible(result.goal.has_value());
    ui_->goal->display(result.goal.value_or(1));
    ui_->reachesGoal->setText(result.goal ? chanceText(result.reachesGoal) : QString());
    ui_->reachesGoal->setMinimumHeight(ui_->goal->sizeHint().height());
    ui_->tally->setText(result.tally.rolled > 0 ? PartyTotalsView::tallyText(result) : QString());
    // Its room is kept, so that the buttons stay where they are.
    ui_->tally->setMinimumHeight(2 * fontMetrics().lineSpacing());
    setRole(ui_->tally, PartyTotalsView::tallyRole(result));
    ui_->groupChart->setChart(PartyTotalsView::chart(result));
}

} // namespace alea::gui
