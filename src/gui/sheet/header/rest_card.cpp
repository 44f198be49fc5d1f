#include "gui/sheet/header/rest_card.h"

#include "app/sheet/play/rest_text.h"
#include "engine/internal/dsa/edition.h"
#include "gui/common/controls/elided_label.h"
#include "gui/common/controls/navigation.h"
#include "gui/common/controls/popups.h"
#include "gui/common/look/roles.h"
#include "gui/common/look/theme.h"
#include "ui_rest_card.h"

#include <QLineEdit>

namespace alea::gui {

void RestCard::open(app::PlayController& play, const std::vector<app::HeroId>& ids,
                    QWidget* button) {
    auto* card = new RestCard(play, ids, button);
    card->setAttribute(Qt::WA_DeleteOnClose);
    popUp(card, button);
}

RestCard::RestCard(app::PlayController& play, const std::vector<app::HeroId>& ids, QWidget* parent)
    : QFrame(parent), ui_(this), play_(play) {
    constexpr Range kRestModifierRange{-9, 9};
    bool hasTerms = false;
    bool hasFate = false;
    bool lacksFate = false;
    for (const app::HeroId& id : ids) {
        const hero::Hero& hero = *play.library().find(id);
        const dsa::Edition& edition = dsa::editionOf(hero.rules);
        if (edition.hasPoints) {
            addRow(id, ids.size() > 1);
        }
        hasTerms = hasTerms || edition.hasRestTerms;
        hasFate = hasFate || edition.hasFatePoints;
        lacksFate = lacksFate || (edition.hasFatePoints && hero.fate.current < hero.fate.maximum);
    }
    ui_->surroundings->setVisible(hasTerms);
    ui_->refillFate->setVisible(hasFate);
    ui_->refillFate->setEnabled(lacksFate);
    ui_->restModifier->showPlusSign();
    ui_->restModifier->setLimits(kRestModifierRange);
    ui_->restProblem->watch(ui_->restModifier);
    showDice();
    showThrough(ui_->sleepersScroll);
    const int line = fontMetrics().height();
    ui_->sleepersScroll->setFixedSize(
        28 * line, std::min(ui_->sleepers->totalHeightForWidth(28 * line), 20 * line));
    const auto typed =
        std::ranges::find_if(rows_, [](const Row& row) { return row.faces->isEnabled(); });
    forwardFocus(this, typed == rows_.end() ? static_cast<QWidget*>(ui_->takeRest) : typed->faces);

    connect(ui_->sick, &QCheckBox::toggled, this, &RestCard::showDice);
    connect(ui_->takeRest, &QPushButton::clicked, this, &RestCard::rest);
    connect(ui_->refillFate, &QPushButton::clicked, this, [this, ids] { play_.refillFate(ids); });
    // Its work is done, or an undo has outdated its dice.
    connect(&play.library(), &app::HeroLibrary::changed, this, &RestCard::close);
}

void RestCard::addRow(const app::HeroId& id, bool named) {
    const app::HeroState hero = play_.library().find(id);
    const QString name = QString::fromStdString(hero->name);
    const Row row{id, hero, new QLabel(this), new QLineEdit(this)};
    auto* texts = new QVBoxLayout;
    texts->setSpacing(0);
    if (named) {
        auto* label = new ElidedLabel(this);
        label->setText(name);
        texts->addWidget(label);
        setRole(row.dice, Role::Muted);
    }
    texts->addWidget(row.dice);
    row.dice->setWordWrap(true);
    row.faces->setObjectName("restFaces");
    row.faces->setMaxLength(40);
    row.faces->setFixedWidth(7 * fontMetrics().height());
    //: In an empty field for dice: they will be rolled.
    row.faces->setPlaceholderText(tr("rolled"));
    row.faces->setAccessibleName(tr("Dice of %1").arg(name));
    const auto place = static_cast<int>(rows_.size());
    ui_->sleepers->addLayout(texts, place, 0);
    ui_->sleepers->addWidget(row.faces, place, 1);
    setTabOrder(rows_.empty() ? static_cast<QWidget*>(ui_->sick) : rows_.back().faces, row.faces);
    connect(row.faces, &QLineEdit::returnPressed, this, [this, below = rows_.size() + 1] {
        const auto next =
            std::find_if(rows_.begin() + static_cast<std::ptrdiff_t>(below), rows_.end(),
                         [](const Row& each) { return each.faces->isEnabled(); });
        next == rows_.end() ? rest() : next->faces->setFocus(Qt::TabFocusReason);
    });
    rows_.push_back(row);
}

hero::RestTerms RestCard::terms() const {
    return {ui_->restModifier->value(), ui_->harsh->isChecked(), ui_->sick->isChecked()};
}

void RestCard::showDice() {
    for (const Row& row : rows_) {
        const std::vector<hero::RestDie> dice = hero::restDice(*row.hero, terms());
        row.dice->setText(app::restDiceText(dice));
        row.faces->setAccessibleDescription(row.dice->text());
        row.faces->setEnabled(!dice.empty());
    }
}

void RestCard::rest() {
    std::vector<app::PlayController::Sleeper> sleepers;
    sleepers.reserve(rows_.size());
    for (const Row& row : rows_) {
        sleepers.push_back({row.id, row.faces->isEnabled() ? row.faces->text() : QString()});
    }
    if (ui_->restProblem->check(play_.rest(sleepers, terms()))) {
        close();
    } else {
        adjustSize();
    }
}

} // namespace alea::gui
