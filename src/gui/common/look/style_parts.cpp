#include "gui/common/look/style_parts.h"

#include "gui/common/look/roles.h"
#include "gui/common/look/shapes.h"
#include "gui/common/look/theme.h"

#include <QPainter>
#include <QStyleOption>

#include <array>

namespace alea::gui::parts {
namespace {

bool is(const QStyleOption& option, QStyle::StateFlag state) {
    return option.state.testFlag(state);
}

bool isHovered(const QStyleOption& option) {
    return is(option, QStyle::State_Enabled) && is(option, QStyle::State_MouseOver);
}

bool isPrimary(const QStyleOption& option, const QWidget* widget) {
    return is(option, QStyle::State_Enabled) && roleOf(widget) == Role::Primary;
}

void fillPill(QPainter& painter, const QRectF& box, const QColor& colour) {
    const double radius = std::min(box.width(), box.height()) / 2;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawRoundedRect(box, radius, radius);
    painter.restore();
}

} // namespace

QColor buttonText(const QStyleOption& option, const QWidget* widget) {
    if (isPrimary(option, widget)) {
        return colours().onAccent;
    }
    const bool chosen = is(option, QStyle::State_On) && is(option, QStyle::State_Enabled);
    return chosen ? colours().accent : option.palette.color(QPalette::ButtonText);
}

void drawButton(QPainter& painter, const QStyleOption& option, const QWidget* widget) {
    const Colours& theme = colours();
    QColor fill = is(option, QStyle::State_Enabled) ? theme.surface : theme.window;
    QColor outline = theme.border;
    if (isPrimary(option, widget)) {
        fill = outline = theme.accent;
    } else if (is(option, QStyle::State_On)) {
        outline = is(option, QStyle::State_Enabled) ? theme.accent : theme.neutral;
        fill = mix(theme.surface, outline, 0.14);
    }
    if (is(option, QStyle::State_Sunken) || isHovered(option)) {
        fill = mix(fill, theme.text, is(option, QStyle::State_Sunken) ? 0.16 : 0.07);
    }
    if (is(option, QStyle::State_HasFocus)) {
        drawPanel(painter, option.rect, fill, isPrimary(option, widget) ? theme.text : theme.accent,
                  2);
    } else {
        drawPanel(painter, option.rect, fill, outline);
    }
}

void drawField(QPainter& painter, const QStyleOption& option, const QWidget* widget) {
    const Colours& theme = colours();
    const bool focused = is(option, QStyle::State_HasFocus);
    QColor outline = isHovered(option) ? theme.neutral : theme.border;
    if (roleOf(widget) == Role::Invalid) {
        outline = theme.bad;
    } else if (focused) {
        outline = theme.accent;
    }
    drawPanel(painter, option.rect,
              is(option, QStyle::State_Enabled) ? theme.surface : theme.window, outline,
              focused ? 2 : 1);
}

void drawFrame(QPainter& painter, const QStyleOption& option, const QWidget* widget) {
    const Colours& theme = colours();
    if (roleOf(widget) == Role::Card) {
        drawPanel(painter, option.rect, theme.surface, mix(theme.border, theme.window, 0.3));
        return;
    }
    if (widget != nullptr && widget->inherits("QPlainTextEdit")) {
        drawField(painter, option, widget);
        return;
    }
    painter.save();
    painter.setPen(is(option, QStyle::State_HasFocus) ? theme.accent : theme.border);
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(option.rect.adjusted(0, 0, -1, -1));
    painter.restore();
}

void drawCheckBox(QPainter& painter, const QStyleOption& option) {
    const Colours& theme = colours();
    const QRectF box = option.rect;
    if (!is(option, QStyle::State_On)) {
        drawPanel(painter, box, theme.surface, isHovered(option) ? theme.accent : theme.mutedText);
        return;
    }
    const QColor fill = is(option, QStyle::State_Enabled) ? theme.accent : theme.neutral;
    drawPanel(painter, box, fill, fill);
    const auto at = [&](double x, double y) {
        return box.topLeft() + QPointF(x * box.width(), y * box.height());
    };
    const std::array<QPointF, 3> tick{at(0.25, 0.52), at(0.43, 0.7), at(0.76, 0.32)};
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(
        QPen(theme.onAccent, box.width() / 8, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(tick.data(), tick.size());
    painter.restore();
}

void drawTab(QPainter& painter, const QStyleOption& option) {
    const bool selected = is(option, QStyle::State_Selected);
    if (selected || isHovered(option)) {
        const QRectF tab = option.rect;
        fillPill(painter, {tab.left() + kGap, tab.bottom() - 3, tab.width() - 2 * kGap, 3},
                 selected ? colours().accent : colours().border);
    }
}

void drawHeader(QPainter& painter, const QStyleOption& option) {
    const QRect box = option.rect;
    painter.fillRect(box, colours().surface);
    painter.fillRect(box.left(), box.bottom(), box.width(), 1, colours().border);
}

void drawMenuTitle(QPainter& painter, const QStyleOptionMenuItem& option) {
    const Colours& theme = colours();
    painter.fillRect(option.rect, theme.window);
    if (is(option, QStyle::State_Selected)) {
        const QColor fill = mix(theme.window, theme.accent, 0.18);
        drawPanel(painter, option.rect, fill, fill);
    }
    painter.save();
    painter.setPen(option.palette.color(QPalette::WindowText));
    painter.drawText(option.rect, Qt::AlignCenter | Qt::TextShowMnemonic, option.text);
    painter.restore();
}

void drawSlider(QPainter& painter, const QStyleOption& option, const QRect& handle) {
    const Colours& theme = colours();
    const QColor colour = is(option, QStyle::State_Enabled) ? theme.accent : theme.neutral;
    const QPointF centre(QRectF(handle).center().x(), QRectF(option.rect).center().y());
    QRectF groove(option.rect.left() + 2, centre.y() - 2, option.rect.width() - 4, 4);
    fillPill(painter, groove, theme.border);
    groove.setRight(centre.x());
    fillPill(painter, groove, colour);

    const double radius = std::min(handle.width(), option.rect.height()) / 2.0;
    const auto disc = [&](double r) {
        return QRectF(centre.x() - r, centre.y() - r, 2 * r, 2 * r);
    };
    if (is(option, QStyle::State_HasFocus) || isHovered(option)) {
        fillPill(painter, disc(radius), mix(theme.surface, colour, 0.4));
    }
    fillPill(painter, disc(radius - 3), colour);
}

void drawProgress(QPainter& painter, const QStyleOptionProgressBar& option) {
    const double thickness = option.fontMetrics.height() / 2.0;
    QRectF bar(option.rect.left(), QRectF(option.rect).center().y() - thickness / 2,
               option.rect.width(), thickness);
    fillPill(painter, bar, colours().border);
    if (option.progress > option.minimum && option.maximum > option.minimum) {
        bar.setWidth(bar.width() * (option.progress - option.minimum) /
                     (option.maximum - option.minimum));
        fillPill(painter, bar, colours().accent);
    }
}

void drawScrollBar(QPainter& painter, const QStyleOption& option, const QRect& handle,
                   const QWidget* widget) {
    // A plain scroll area has no surface of its own, unlike a table or a text.
    const QObject* holder = widget == nullptr ? nullptr : widget->parent();
    if (holder == nullptr || holder->parent() == nullptr ||
        !holder->parent()->inherits("QScrollArea")) {
        painter.fillRect(option.rect, colours().surface);
    }
    fillPill(painter, QRectF(handle).adjusted(3, 3, -3, -3),
             isHovered(option) ? colours().mutedText : colours().neutral);
}

} // namespace alea::gui::parts
