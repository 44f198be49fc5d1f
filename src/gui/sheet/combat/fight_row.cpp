#include "gui/sheet/combat/fight_row.h"

#include "gui/common/controls/popups.h"
#include "gui/common/look/roles.h"
#include "gui/common/look/shapes.h"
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
    const app::StrikeForm& form = combats_.form;
    hasTurn_ = combats_.fight.fight().turn == id_;
    isTarget_ = form.target() != nullptr && form.target()->id == id_;
    ui_->turnMark->setText(hasTurn_ ? "▸" : "");
    ui_->turnMark->setAccessibleName(hasTurn_ ? tr("The turn of %1").arg(name) : QString());
    ui_->turnMark->setFixedWidth(line / 2 + 2);
    ui_->initiative->setFixedWidth(5 * line / 2);
    ui_->initiative->setText(member.initiative ? QString::number(*member.initiative) : QString());
    ui_->initiative->setAccessibleName(tr("Initiative of %1").arg(name));
    setRole(ui_->memberName, member.isDown() ? Role::Muted
                             : member.isFoe  ? Role::Bad
                                             : Role::Plain);
    ui_->memberName->setText(name);
    ui_->memberName->setMaximumWidth(18 * line);
    QFont nameFont = font();
    nameFont.setBold(form.actor().id == id_);
    ui_->memberName->setFont(nameFont);
    setToolTip(plainTip(form.isAtTable()         ? tr("Click to roll for %1").arg(name)
                        : form.actor().id == id_ ? QString()
                                                 : tr("Click to make %1 the target").arg(name)));
    life_->setPoints({fighter.life, fighter.maxLife});
    life_->setAccessibleName(tr("Life points of %1").arg(name));
    ui_->memberState->setCombatant(member.combatant);
    ui_->memberMenu->setVisible(member.isFoe);
    ui_->memberMenu->setAccessibleName(tr("More about %1").arg(name));
    update();
}

void FightRow::paintEvent(QPaintEvent* /*event*/) {
    const Colours& theme = colours();
    QPainter painter(this);
    drawPanel(painter, rect(), hasTurn_ ? mix(theme.surface, theme.accent, 0.14) : Qt::transparent,
              isTarget_ ? theme.accent : Qt::transparent);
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
