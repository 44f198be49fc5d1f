#include "gui/sheet/check/verdict_card.h"

#include "gui/common/look/shapes.h"
#include "gui/common/look/theme.h"

#include <QPainter>
#include <QWidget>

namespace alea::gui {

void paintVerdictCard(QWidget& card, const QColor& tone) {
    const Colours& theme = colours();
    QPainter painter(&card);
    if (tone.isValid()) {
        drawPanel(painter, card.rect(), mix(theme.surface, tone, 0.1),
                  mix(theme.surface, tone, 0.6));
    } else {
        drawPanel(painter, card.rect(), Qt::transparent, theme.border);
    }
}

} // namespace alea::gui
