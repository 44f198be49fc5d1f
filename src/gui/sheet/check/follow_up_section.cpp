#include "gui/sheet/check/follow_up_section.h"

#include "app/sheet/check/check_roll_text.h"
#include "gui/common/controls/choices.h"
#include "gui/common/look/roles.h"
#include "ui_follow_up_section.h"

#include <QAbstractItemView>
#include <QShortcut>

namespace alea::gui {

using Next = app::CheckRoll::Next;

FollowUpSection::FollowUpSection(QWidget* parent) : CheckSection(parent), ui_(this) {}

QLineEdit* FollowUpSection::field() const {
    return ui_->newFaces;
}

std::vector<std::size_t> FollowUpSection::chosenDice() const {
    const app::CheckRoll* const rolled = checks().roller.current();
    const auto choice = static_cast<std::size_t>(ui_->choices->currentIndex());
    return rolled != nullptr && choice < rolled->rerolls().size() ? rolled->rerolls()[choice].dice
                                                                  : std::vector<std::size_t>();
}

void FollowUpSection::connectControls() {
    connect(ui_->newFaces, &QLineEdit::returnPressed, this, &FollowUpSection::advance);
    connect(ui_->advance, &QPushButton::clicked, this, &FollowUpSection::advance);
    connect(ui_->waive, &QPushButton::clicked, this,
            [this] { emit stepTaken(checks().roller.waiveAptitude(), nullptr); });
    connect(ui_->choices, &QComboBox::currentIndexChanged, this, &FollowUpSection::choiceChanged);
    auto* const shortcut = new QShortcut(ui_->advance);
    shortcut->setKeys({Qt::CTRL | Qt::Key_Return, Qt::CTRL | Qt::Key_Enter});
    connect(shortcut, &QShortcut::activated, this, &FollowUpSection::advance);
}

void FollowUpSection::refresh() {
    const app::CheckRoll* const rolled = checks().roller.current();
    const Next next = checks().roller.next();
    const bool takesFate = next == Next::FateReroll || next == Next::FateQuality;
    const bool isOffered = next != Next::Nothing && (!takesFate || checks().roller.hasFatePoint());
    const bool rerolls = isOffered && next != Next::FateQuality && next != Next::ExtraPoints;

    QString offer = next == Next::FateReroll ? tr("No fate point is left.") : QString();
    if (isOffered) {
        //: %1 is such as "QS 3", which a fate point would bring.
        offer = next == Next::FateQuality
                    ? tr("Raise it to %1:")
                          .arg(app::resultText(rolled->terms(), rolled->outcome().result + 1))
                    : tr("A d6 adds to it:");
        //: Buttons after a roll.
        ui_->advance->setText(takesFate ? tr("Spend fate point")
                              : rerolls ? tr("Re-roll")
                                        : tr("Add"));
        ui_->advance->setToolTip(
            app::promptText(*rolled) + " (" +
            QKeySequence(Qt::CTRL | Qt::Key_Return).toString(QKeySequence::NativeText) + ')');
    }
    ui_->offer->setText(offer);
    ui_->offer->setVisible(!rerolls);
    ui_->choices->setVisible(rerolls);
    ui_->newFaces->setVisible(isOffered && next != Next::FateQuality);
    //: In the small field for the dice of a re-roll.
    ui_->newFaces->setPlaceholderText(tr("dice"));
    ui_->newFaces->setFixedWidth(fontMetrics().horizontalAdvance("20 20 20") +
                                 fontMetrics().height() / 2);
    ui_->advance->setVisible(isOffered);
    ui_->waive->setVisible(next == Next::Aptitude);
    setFixedHeight(ui_->newFaces->sizeHint().height());
    listChoices(rerolls ? rolled : nullptr);
}

void FollowUpSection::listChoices(const app::CheckRoll* rolled) {
    QStringList choices;
    QStringList tips;
    if (rolled != nullptr) {
        for (const dsa::Reroll& reroll : rolled->rerolls()) {
            choices << app::rerollText(*rolled, reroll);
            tips << app::rerollTip(*rolled, reroll);
        }
    }
    setItems(ui_->choices, choices, 0);
    for (int place = 0; place < tips.size(); ++place) {
        ui_->choices->setItemData(place, tips[place], Qt::ToolTipRole);
    }
    ui_->choices->setToolTip(tips.value(0));
    if (rolled != nullptr) {
        ui_->choices->view()->setMinimumWidth(ui_->choices->view()->sizeHintForColumn(0) +
                                              fontMetrics().height());
    }
    emit choiceChanged();
}

void FollowUpSection::advance() {
    const auto choice = static_cast<std::size_t>(std::max(0, ui_->choices->currentIndex()));
    const bool inFirst = ui_->newFaces->text().isEmpty() && !firstField_->text().isEmpty();
    QLineEdit* const typed = inFirst ? firstField_ : ui_->newFaces;
    emit stepTaken(checks().roller.advance(choice, typed->text()), typed);
}

} // namespace alea::gui
