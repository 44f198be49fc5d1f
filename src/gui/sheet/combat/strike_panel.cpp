#include "gui/sheet/combat/strike_panel.h"

#include "app/sheet/check/check_text.h"
#include "app/sheet/combat/combats.h"
#include "app/sheet/combat/strike_options.h"
#include "app/sheet/combat/strike_text.h"
#include "gui/common/controls/choices.h"
#include "gui/common/controls/data_table.h"
#include "gui/common/controls/navigation.h"
#include "gui/common/controls/problem_label.h"
#include "gui/common/look/roles.h"
#include "gui/common/look/theme.h"
#include "gui/sheet/menus.h"
#include "ui_strike_panel.h"

#include <QKeyEvent>
#include <QMenu>

#include <ranges>

namespace alea::gui {
namespace {

using app::StrikeInputs;

/// The table has no list of weapons to pick the roll from.
constexpr std::array kTableKinds{app::StrikeKind::Attack, app::StrikeKind::Defence,
                                 app::StrikeKind::TakeHit};

} // namespace

StrikePanel::StrikePanel(app::Combats& combats, QWidget* parent) : CombatPart(parent), ui_(this) {
    showThrough(ui_->scroll);
    ui_->advice->setModel(&adviceModel_);
    styleTable(ui_->advice);
    ui_->advice->setAlternatingRowColors(false);
    ui_->advice->setEditTriggers(QAbstractItemView::NoEditTriggers);
    ui_->strikeModifier->showPlusSign();
    ui_->strikeDice->installEventFilter(this);
    forwardFocus(this, ui_->strikeDice);
    attach(combats);
    ui_->strikeVerdict->attach(combats);
    ui_->duel->attach(combats);
}

StrikePanel::~StrikePanel() {
    ui_->strikeDice->removeEventFilter(this);
}

void StrikePanel::focusDice() {
    ui_->strikeDice->setFocus(Qt::TabFocusReason);
}

QSize StrikePanel::minimumSizeHint() const {
    return QSize(47, 30) * fontMetrics().height() / 2;
}

bool StrikePanel::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() != QEvent::KeyPress) {
        return false;
    }
    const auto& press = *static_cast<QKeyEvent*>(event);
    const int key = press.key();
    const bool withControl = press.modifiers().testFlag(Qt::ControlModifier);
    const bool isEmpty = ui_->strikeDice->text().isEmpty();
    if (key == Qt::Key_Up || key == Qt::Key_Down) {
        const int step = key == Qt::Key_Up ? -1 : 1;
        withControl ? stepActor(step) : chooseRow(advice_.chosen + step);
    } else if (key == Qt::Key_PageUp || key == Qt::Key_PageDown) {
        QKeyEvent step(QEvent::KeyPress, key == Qt::Key_PageUp ? Qt::Key_Up : Qt::Key_Down, {});
        QCoreApplication::sendEvent(ui_->target, &step);
    } else if (key == Qt::Key_Return || key == Qt::Key_Enter) {
        withControl ? ui_->strikeVerdict->spendFate() : enter();
    } else if (key == Qt::Key_Escape && (!isEmpty || combats().roller.current() != nullptr)) {
        ui_->strikeVerdict->problem().withdraw();
        isEmpty ? combats().roller.discard() : ui_->strikeDice->clear();
    } else if ((press.text() == "+" || press.text() == "-") && isEmpty &&
               ui_->strikeModifier->isEnabled()) {
        ui_->strikeModifier->startTyping();
        QCoreApplication::sendEvent(ui_->strikeModifier, event);
    } else {
        return false;
    }
    return true;
}

void StrikePanel::connectControls() {
    connectNumbers();
    connect(&combats().roller, &app::StrikeRoller::changed, this, &StrikePanel::refreshIfShown);
    connect(ui_->target, &QComboBox::activated, this, [this](int place) {
        combats().form.edit([id = targets_.at(static_cast<std::size_t>(place))](
                                StrikeInputs& inputs) { inputs.target = id; });
    });
    connect(ui_->strikeKind, &SegmentedControl::chosen, this, [this](int place) {
        combats().form.edit([place](StrikeInputs& inputs) {
            inputs.kind = kTableKinds.at(static_cast<std::size_t>(place));
        });
        focusDice();
    });
    connect(ui_->strikeOptions, &QToolButton::clicked, this, &StrikePanel::openOptions);
    connect(ui_->advice->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this](const QModelIndex& now) {
                if (ui_->advice->hasFocus() && now.row() != advice_.chosen) {
                    chooseRow(now.row());
                }
            });
    connect(ui_->advice, &QTableView::clicked, this, [this](const QModelIndex& index) {
        chooseRow(index.row());
        focusDice();
    });
    connect(ui_->strike, &QPushButton::clicked, this, &StrikePanel::enter);
    connect(ui_->strikeDice, &QLineEdit::textEdited, &ui_->strikeVerdict->problem(),
            &ProblemLabel::withdraw);
    connect(ui_->strikeVerdict, &StrikeVerdictView::fateSpent, this, &StrikePanel::focusDice);
}

void StrikePanel::connectNumbers() {
    const auto bind = [this](NumberBox* box, Range range, int& (*place)(StrikeInputs&)) {
        box->setLimits(range);
        ui_->strikeVerdict->problem().watch(box);
        connect(box, &NumberBox::valueChanged, this, [this, place](int value) {
            combats().form.edit([&](StrikeInputs& inputs) { place(inputs) = value; });
        });
        connect(box, &NumberBox::entered, this, &StrikePanel::focusDice);
    };
    bind(ui_->strikeModifier, dsa::kModifierRange,
         [](StrikeInputs& inputs) -> int& { return inputs.circumstances.modifier; });
    bind(ui_->forceful, combat::kFoeValueRange,
         [](StrikeInputs& inputs) -> int& { return inputs.circumstances.manoeuvre.forceful; });
    bind(ui_->feint, combat::kFoeValueRange,
         [](StrikeInputs& inputs) -> int& { return inputs.circumstances.manoeuvre.feint; });
    bind(ui_->typedDefence, combat::kFoeValueRange,
         [](StrikeInputs& inputs) -> int& { return inputs.typedDefence; });
    bind(ui_->typedProtection, combat::kFoeValueRange,
         [](StrikeInputs& inputs) -> int& { return inputs.typedProtection; });
    connect(ui_->lessModifier, &QToolButton::clicked, ui_->strikeModifier, &NumberBox::stepDown);
    connect(ui_->moreModifier, &QToolButton::clicked, ui_->strikeModifier, &NumberBox::stepUp);
}

void StrikePanel::refresh() {
    const app::StrikeForm& form = combats().form;
    const int modifier = form.inputs().circumstances.modifier;
    setMaximumWidth(32 * fontMetrics().height());
    ui_->strikeTitle->setText(app::strikeTitle(form));
    ui_->strikeKind->setVisible(form.isAtTable());
    ui_->strikeKind->setLabels({tr("Attack"), tr("Defence"), tr("Take a hit")});
    const auto kind = std::ranges::find(kTableKinds, form.inputs().kind) - kTableKinds.begin();
    ui_->strikeKind->setCurrent(kind < std::ssize(kTableKinds) ? static_cast<int>(kind) : -1);
    ui_->strikeModifier->display(modifier);
    for (QWidget* part : std::initializer_list<QWidget*>{ui_->lessModifier, ui_->strikeModifier,
                                                         ui_->moreModifier}) {
        part->setEnabled(form.inputs().kind != app::StrikeKind::TakeHit);
    }
    ui_->strikeModifier->setToolTip(app::modifierWord(form.fight().rules(), 0));
    ui_->strikeVerdict->problem().withdraw();
    showTargets();
    showOptions();
    showAdvice();
    showDice();
}

void StrikePanel::showTargets() {
    const app::StrikeForm& form = combats().form;
    QStringList names;
    targets_.clear();
    for (const combat::Member* other : form.opponents()) {
        names << QString::fromStdString(other->combatant.fighter.name).simplified();
        targets_.push_back(other->id);
    }
    names << tr("No target");
    targets_.emplace_back();
    const auto chosen =
        std::ranges::find(targets_, form.target() != nullptr ? form.target()->id : "");
    setItems(ui_->target, names, static_cast<int>(chosen - targets_.begin()));
}

void StrikePanel::showOptions() {
    app::StrikeForm& form = combats().form;
    const StrikeInputs& inputs = form.inputs();
    const combat::Fighter fighter = form.actor().combatant.fighter;
    const bool announces = inputs.isOffensive() && fighter.known != combat::Manoeuvre() &&
                           combat::rulesetOf(fighter.rules).hasAnnouncements;
    ui_->announcing->setVisible(announces);
    ui_->forceful->setEnabled(fighter.known.forceful != 0);
    ui_->forceful->display(inputs.circumstances.manoeuvre.forceful);
    ui_->feint->setEnabled(fighter.known.feint != 0);
    ui_->feint->display(inputs.circumstances.manoeuvre.feint);
    ui_->assuming->setVisible(inputs.isOffensive() && form.target() == nullptr);
    ui_->typedDefenceLabel->setText(fighter.ranged ? "AW" : "PA");
    ui_->typedDefence->display(inputs.typedDefence);
    ui_->typedProtection->display(inputs.typedProtection);

    const auto groups = app::strikeOptions(form);
    QStringList chosen;
    for (const app::StrikeOption& option : groups | std::views::join) {
        if (option.chosen && !option.usual) {
            chosen << option.text;
        }
    }
    const QString text = chosen.isEmpty() ? tr("Circumstances") : chosen.join(" · ");
    const int room = (ui_->assuming->isHidden() ? 19 : 10) * fontMetrics().height();
    ui_->strikeOptions->setText(fontMetrics().elidedText(text, Qt::ElideRight, room) + " ▾");
    ui_->strikeOptions->setToolTip(text);
    ui_->strikeOptions->setVisible(!announces);
    ui_->strikeOptions->setEnabled(!groups.empty());
}

void StrikePanel::showAdvice() {
    advice_ = app::adviceTable(combats().form);
    const app::Strike* strike = combats().roller.current();
    // The verdict's card has room for all of an obstacle, unless a roll is in it.
    const bool warns = advice_.obstacle && strike != nullptr;
    setRole(ui_->strikeSummary, warns ? Role::Bad : Role::Muted);
    // The roll in the card has used up a defence, so these are no longer its values.
    const bool isAhead = strike != nullptr && strike->awaitsApplying() && strike->attacker &&
                         combats().form.inputs().isOffensive();
    //: %1 is "AT 14 against defence 4, RS 1", for the attack after the one that was just rolled.
    const QString summary = isAhead ? tr("Next: %1").arg(advice_.summary) : advice_.summary;
    ui_->strikeSummary->setText(warns ? app::toText(*advice_.obstacle) : summary);
    ui_->strikeVerdict->setObstacle(advice_.obstacle);

    // The button is the one thing in full colour.
    QPalette inks = ui_->advice->palette();
    inks.setColor(QPalette::Highlight, mix(colours().surface, colours().accent, 0.2));
    inks.setColor(QPalette::HighlightedText, colours().text);
    ui_->advice->setPalette(inks);

    const auto rows = static_cast<int>(advice_.rows.size());
    // Fewer rows move the current one, which is no choice of the player's.
    const bool hadFocus = ui_->advice->hasFocus();
    ui_->advice->clearFocus();
    adviceModel_.setRowCount(rows);
    adviceModel_.setHorizontalHeaderLabels(advice_.headers + QStringList{QString()});
    for (int row = 0; row < rows; ++row) {
        const app::AdviceTable::Row& shown = advice_.rows[static_cast<std::size_t>(row)];
        //: Marks the manoeuvre or defence with the best odds. Keep it short.
        const QStringList cells =
            shown.cells + QStringList{row == advice_.best ? "  " + tr("best") : ""};
        for (int column = 0; column < cells.size(); ++column) {
            auto* item = new QStandardItem(cells[column]);
            QFont cellFont = font();
            cellFont.setBold(row == advice_.best);
            item->setFont(cellFont);
            item->setToolTip(plainTip(shown.tip));
            item->setTextAlignment((column == 0 ? Qt::AlignLeft : Qt::AlignRight) |
                                   Qt::AlignVCenter);
            if (column == cells.size() - 1) {
                item->setForeground(colours().good);
            }
            adviceModel_.setItem(row, column, item);
        }
    }
    QHeaderView* const header = ui_->advice->horizontalHeader();
    header->setSectionResizeMode(QHeaderView::ResizeToContents);
    header->setSectionResizeMode(0, QHeaderView::Stretch);
    header->setDefaultAlignment(Qt::AlignRight | Qt::AlignVCenter);
    adviceModel_.setHeaderData(0, Qt::Horizontal, QVariant(Qt::AlignLeft | Qt::AlignVCenter),
                               Qt::TextAlignmentRole);
    ui_->advice->setMinimumHeight(header->sizeHint().height() +
                                  (3 * ui_->advice->verticalHeader()->defaultSectionSize()));
    ui_->advice->setCurrentIndex(adviceModel_.index(advice_.chosen, 0));
    if (hadFocus) {
        ui_->advice->setFocus();
    }
}

void StrikePanel::showDice() {
    const app::Strike* const strike = combats().roller.current();
    const QString prompt = app::strikePrompt(combats().form, strike);
    ui_->strikeDice->setPlaceholderText(prompt);
    // The focus stays in this field, so a screen reader finds the verdict here.
    ui_->strikeDice->setAccessibleDescription(
        strike == nullptr ? prompt : app::verdictOf(*strike).headline + ". " + prompt);
    ui_->strike->setText(app::strikeVerb(combats().form, strike));
    ui_->strike->setMinimumWidth(7 * fontMetrics().height());
}

void StrikePanel::openOptions() {
    menuUnder(ui_->strikeOptions, [this](QMenu& menu) {
        for (const auto& group : app::strikeOptions(combats().form)) {
            menu.addSeparator();
            for (const app::StrikeOption& option : group) {
                addChoice(menu, option.text, option.chosen, [this, choose = option.choose] {
                    ui_->strikeVerdict->problem().check(choose());
                    focusDice();
                });
            }
        }
    });
}

void StrikePanel::chooseRow(int row) {
    if (row >= 0 && row < std::ssize(advice_.rows)) {
        // The edit replaces the rows.
        const auto choose = advice_.rows[static_cast<std::size_t>(row)].choose;
        combats().form.edit(choose);
    }
}

void StrikePanel::stepActor(int step) {
    app::StrikeForm& form = combats().form;
    const std::vector<combat::Member>& members = form.fight().members();
    const auto place =
        std::ranges::find(members, form.actor().id, &combat::Member::id) - members.begin() + step;
    if (form.isAtTable() && place >= 0 && place < std::ssize(members)) {
        form.pick(members[static_cast<std::size_t>(place)].id);
    }
}

void StrikePanel::enter() {
    if (ui_->strikeVerdict->problem().check(combats().roller.enter(ui_->strikeDice->text()),
                                            ui_->strikeDice)) {
        ui_->strikeDice->clear();
    }
    focusDice();
    ui_->strikeDice->selectAll();
}

} // namespace alea::gui
