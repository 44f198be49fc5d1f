#include "gui/sheet/combat/fight_row.h"

#include "app/sheet/combat/combat_text.h"
#include "gui/common/controls/popups.h"
#include "gui/common/look/roles.h"
#include "gui/common/look/theme.h"
#include "gui/sheet/combat/foe_card.h"
#include "gui/sheet/header/pool_bar.h"
#include "gui/sheet/menus.h"
#include "ui_fight_row.h"

#include <QMenu>
#include <QPainter>

namespace alea::gui {

FightRow::FightRow(app::Combats& combats, std::string id, ProblemLabel& problem, QWidget* parent)
    : QWidget(parent), ui_(this), combats_(combats), id_(std::move(id)), problem_(problem),
      life_(new PoolBar(hero::Pool::Life, this)) {
    life_->setObjectName("memberLife");
    ui_->row->insertWidget(ui_->row->indexOf(ui_->memberState), life_);
    setTabOrder(ui_->initiative, life_);
    // The life points stand in a column, whatever the names and states.
    for (QWidget* label : {ui_->memberName, ui_->memberState}) {
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    }
    QSizePolicy policy = ui_->memberMenu->sizePolicy();
    policy.setRetainSizeWhenHidden(true);
    ui_->memberMenu->setSizePolicy(policy);
    ui_->memberName->setCursor(Qt::PointingHandCursor);
    connectFields();
    connect(ui_->memberMenu, &QToolButton::clicked, this, &FightRow::openMenu);
}

void FightRow::refresh(const combat::Member& member) {
    const combat::Fighter& fighter = member.combatant.fighter;
    const QString name = QString::fromStdString(fighter.name).simplified();
    const int line = fontMetrics().height();
    hasTurn_ = combats_.fight.fight().turn == id_;
    ui_->turnMark->setText(hasTurn_ ? "▸" : "");
    ui_->turnMark->setFixedWidth(line / 2 + 2);
    ui_->initiative->setFixedWidth(5 * line / 2);
    ui_->initiative->setText(member.initiative ? QString::number(*member.initiative) : QString());
    ui_->initiative->setAccessibleName(tr("Initiative of %1").arg(name));
    setRole(ui_->memberName, member.isDown() ? Role::Muted
                             : member.isFoe  ? Role::Bad
                                             : Role::Plain);
    ui_->memberName->setText(name);
    setToolTip(plainTip(name + '\n' + app::numbersLine(member.combatant)));
    life_->setPoints({fighter.life, fighter.maxLife});
    life_->setAccessibleName(tr("Life points of %1").arg(name));
    const QStringList states = app::stateTexts(member.combatant);
    setRole(ui_->memberState, app::healthText(fighter).isEmpty() ? Role::Muted : Role::Bad);
    ui_->memberState->setText(states.join(" · "));
    ui_->memberMenu->setVisible(member.isFoe);
    ui_->memberMenu->setAccessibleName(tr("More about %1").arg(name));
    update();
}

void FightRow::paintEvent(QPaintEvent* /*event*/) {
    if (hasTurn_) {
        QPainter(this).fillRect(rect(), mix(colours().surface, colours().accent, 0.14));
    }
}

void FightRow::mousePressEvent(QMouseEvent* /*event*/) {
    combats_.form.pick(id_);
    emit finished();
}

void FightRow::connectFields() {
    connect(ui_->initiative, &QLineEdit::editingFinished, this, [this] {
        const QString text = ui_->initiative->text().trimmed();
        if (ui_->initiative->isModified() && !text.isEmpty()) {
            ui_->initiative->setModified(false);
            problem_.check(combats_.fight.setInitiative(id_, text));
        }
        showAgain();
    });
    connect(life_, &PoolBar::entered, this, [this](const QString& text) {
        if (!problem_.check(combats_.fight.changeLife(id_, text))) {
            life_->selectAll();
            return;
        }
        showAgain();
        if (life_->hasFocus()) {
            emit finished();
        }
    });
    connect(life_, &PoolBar::stepped, this,
            [this](int step) { problem_.check(combats_.fight.stepLife(id_, step)); });
    connect(life_, &PoolBar::reverted, this, [this] {
        problem_.withdraw();
        emit finished();
    });
}

void FightRow::openMenu() {
    menuUnder(ui_->memberMenu, [this](QMenu& menu) {
        menu.addAction(tr("&Edit or keep…"), this,
                       [this] { popUp(new FoeCard(combats_.fight, id_, this), this); });
        menu.addAction(tr("&Remove"), this, [this] { combats_.fight.removeFoe(id_); });
    });
}

void FightRow::showAgain() {
    if (const combat::Member* member = combats_.fight.member(id_)) {
        refresh(*member);
    }
}

} // namespace alea::gui
