#include "gui/sheet/header/condition_chips.h"

#include "app/sheet/hero_text.h"
#include "engine/internal/dsa/edition.h"
#include "gui/common/controls/popups.h"
#include "gui/common/look/roles.h"
#include "gui/sheet/chip.h"
#include "gui/sheet/header/conditions_card.h"

#include <QHBoxLayout>
#include <QPainter>
#include <QToolButton>

namespace alea::gui {

ConditionChips::ConditionChips(QWidget* parent)
    : HeroStrip(parent), button_(new QToolButton(this)) {
    button_->setObjectName("addCondition");
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(button_, 0, Qt::AlignRight);
    setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Fixed);
    connect(button_, &QToolButton::clicked, this, &ConditionChips::openCard);
}

QSize ConditionChips::sizeHint() const {
    return button_->sizeHint() + QSize(widthOf(chips_), 0);
}

QSize ConditionChips::minimumSizeHint() const {
    // The first is always named.
    QStringList fewest = chips_.mid(0, 1);
    if (chips_.size() > 1) {
        fewest << "+00";
    }
    return button_->sizeHint() + QSize(widthOf(fewest), 0);
}

void ConditionChips::paintEvent(QPaintEvent* /*event*/) {
    const int room = button_->x();
    QStringList shown = chips_;
    for (qsizetype kept = chips_.size() - 1; kept >= 0 && widthOf(shown) > room; --kept) {
        shown = chips_.first(kept) << QString("+%1").arg(chips_.size() - kept);
    }
    QPainter painter(this);
    for (int left = room - widthOf(shown); const QString& chip : shown) {
        drawChip(painter, rect().translated(left, 0), chip);
        left += widthOf({chip});
    }
}

void ConditionChips::mousePressEvent(QMouseEvent* /*event*/) {
    openCard();
}

void ConditionChips::refresh() {
    chips_ = app::burdenTexts(hero());
    // Temporary changes count under any rules, so they must stay within reach.
    setVisible(dsa::editionOf(hero().rules).hasPoints || !chips_.isEmpty());
    //: A button that adds a condition, such as Fear. Keep it short.
    button_->setText(chips_.isEmpty() ? tr("+ Condition") : "+");
    button_->setAccessibleName(tr("Conditions and temporary changes"));
    button_->setToolTip(button_->accessibleName());
    button_->setAccessibleDescription(chips_.join(", "));
    setToolTip(plainTip(chips_.join('\n')));
    updateGeometry();
    update();
}

void ConditionChips::openCard() {
    auto* card = new ConditionsCard(play().library(), heroId(), this);
    card->setAttribute(Qt::WA_DeleteOnClose);
    popUp(card, button_);
}

int ConditionChips::widthOf(const QStringList& chips) const {
    int width = 0;
    for (const QString& chip : chips) {
        width += chipWidth(fontMetrics(), chip);
    }
    return width;
}

} // namespace alea::gui
