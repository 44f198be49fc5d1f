#include "gui/sheet/header/pool_strip.h"

#include "app/sheet/profile_text.h"
#include "gui/common/controls/popups.h"
#include "gui/common/look/roles.h"
#include "gui/common/look/theme.h"
#include "gui/common/look/when_changed.h"
#include "gui/sheet/header/pool_bar.h"

#include <QHBoxLayout>

namespace alea::gui {

PoolStrip::PoolStrip(QWidget* parent) : HeroStrip(parent), problem_(new ProblemBubble(this)) {
    using enum hero::Pool;
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(kGap / 2);
    for (const auto& [each, name] :
         {std::pair(Life, "life"), std::pair(Stamina, "stamina"), std::pair(Astral, "astral"),
          std::pair(Karma, "karma"), std::pair(Fate, "fate")}) {
        const hero::Pool pool = each;
        PoolBar* bar = bars_[pool] = new PoolBar(pool, this);
        bar->setObjectName(name);
        row->addWidget(bar);
        connect(bar, &PoolBar::entered, this,
                [this, pool](const QString& text) { enter(pool, text); });
        connect(bar, &PoolBar::stepped, this, [this, pool](int step) {
            problem_->check(play().stepPoints(heroId(), pool, step));
        });
        connect(bar, &PoolBar::textEdited, problem_, &ProblemLabel::withdraw);
        connect(bar, &PoolBar::reverted, problem_, &ProblemLabel::withdraw);
        connect(bar, &PoolBar::reverted, this, &PoolStrip::finished);
        // The sum is worked out only for who asks.
        whenEventComes(bar, {QEvent::ToolTip}, [this, bar, pool](const QEvent&) {
            const QString help =
                pool == Fate
                    ? tr("A click on a coin spends it, or takes it back.")
                    : tr("Click and type -7, +1d6, or 25/32 for the points and their maximum.");
            bar->setToolTip(plainTip(app::poolTip(hero(), pool) + "\n\n" + help));
        });
    }
    row->addStretch();
}

void PoolStrip::setEditing(bool editing) {
    bars_.at(hero::Pool::Fate)->setEditing(editing);
}

void PoolStrip::startTyping() {
    if (PoolBar* life = bars_.at(hero::Pool::Life); life->isVisible()) {
        life->setFocus(Qt::TabFocusReason);
    }
}

void PoolStrip::refresh() {
    const std::vector<hero::Pool> used = app::poolsOf(hero());
    problem_->withdraw();
    for (const auto& [pool, bar] : bars_) {
        showPoints(pool);
        bar->setVisible(std::ranges::count(used, pool) > 0);
    }
}

void PoolStrip::enter(hero::Pool pool, const QString& text) {
    PoolBar* const bar = bars_.at(pool);
    if (!problem_->check(play().changePoints(heroId(), pool, text), bar)) {
        bar->selectAll();
        return;
    }
    // An entry that changed nothing is still in the field.
    showPoints(pool);
    if (bar->hasFocus()) {
        emit finished();
    }
}

void PoolStrip::showPoints(hero::Pool pool) {
    bars_.at(pool)->setPoints(hero::pointsOf(hero(), pool));
}

} // namespace alea::gui
