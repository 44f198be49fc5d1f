#include "gui/sheet/combat/member_status.h"

#include "app/sheet/combat/combat_text.h"
#include "gui/common/look/roles.h"
#include "gui/common/look/theme.h"
#include "gui/sheet/chip.h"

#include <QPainter>

namespace alea::gui {

void MemberStatus::setCombatant(const combat::Combatant& combatant) {
    health_ = app::healthText(combat::fighterNow(combatant));
    round_ = app::roundTexts(combatant).join(" · ");
    numbers_ = app::numberTexts(combatant);
    QStringList lines{health_, round_, numbers_.join(" · ")};
    lines.removeAll(QString());
    setAccessibleName(lines.join(", "));
    setToolTip(plainTip(lines.join('\n')));
    update();
}

void MemberStatus::paintEvent(QPaintEvent* /*event*/) {
    const QFontMetrics metrics = fontMetrics();
    QPainter painter(this);
    QRect room = rect();
    if (!health_.isEmpty()) {
        drawChip(painter, room, health_);
        room.setLeft(chipWidth(metrics, health_));
    }
    if (!round_.isEmpty()) {
        painter.setPen(colours().text);
        painter.drawText(room, Qt::AlignVCenter,
                         metrics.elidedText(round_, Qt::ElideRight, room.width()));
        room.setLeft(room.left() + metrics.horizontalAdvance(round_) + kGap);
    }
    QStringList shown = numbers_;
    while (!shown.isEmpty() && metrics.horizontalAdvance(shown.join(" · ")) > room.width()) {
        shown.removeLast();
    }
    painter.setPen(colours().mutedText);
    painter.drawText(room, Qt::AlignVCenter, shown.join(" · "));
}

} // namespace alea::gui
