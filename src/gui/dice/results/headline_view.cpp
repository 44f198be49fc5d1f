#include "gui/dice/results/headline_view.h"

#include "app/common/text.h"
#include "gui/common/look/roles.h"
#include "gui/common/look/theme.h"
#include "gui/dice/panel_support.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

namespace alea::gui {
namespace {

using Tile = app::Headline::Tile;

constexpr double kLoneScale = 2.7;
constexpr double kSharedScale = 1.9;

QString inWords(const Tile& tile) {
    QStringList lines{tile.figure + ' ' + tile.caption, tile.detail, tile.tip};
    lines.removeAll(QString());
    return lines.join('\n');
}

bool hasDetails(const app::Headline& headline) {
    return !std::ranges::all_of(headline.tiles, &QString::isEmpty, &Tile::detail);
}

/// A detail loses whole parts from its end before it is cut in the middle of one.
void drawFitted(QPainter& painter, const QRect& box, QString text, const QColor& colour) {
    const QFontMetrics metrics = painter.fontMetrics();
    while (metrics.horizontalAdvance(text) > box.width() && text.contains(" · ")) {
        text = text.section(" · ", 0, -2);
    }
    painter.setPen(colour);
    painter.drawText(box, Qt::AlignVCenter | Qt::TextDontClip,
                     metrics.elidedText(text, Qt::ElideRight, box.width()));
}

} // namespace

HeadlineView::HeadlineView(QWidget* parent) : QWidget(parent) {
    // Or the whole card would be drawn behind it at each step of a slider.
    setAttribute(Qt::WA_OpaquePaintEvent);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

void HeadlineView::setHeadline(app::Headline headline) {
    const QSize before = sizeHint();
    headline_ = std::move(headline);
    QStringList words(headline_.tiles.size() == 1 ? QString() : headline_.title);
    std::ranges::transform(headline_.tiles, std::back_inserter(words), inWords);
    setAccessibleName(words.join('\n').trimmed());
    if (sizeHint() != before) {
        updateGeometry();
    }
    update();
}

QSize HeadlineView::sizeHint() const {
    const int line = fontMetrics().height();
    if (headline_.tiles.size() < 2) {
        return {0, headline_.tiles.isEmpty() ? line + kGap : 2 * line + 3 * kGap / 2};
    }
    return {0, (hasDetails(headline_) ? 3 : 2) * line + kGap +
                   QFontMetrics(figureFont(kSharedScale)).ascent() + 2};
}

bool HeadlineView::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip || headline_.tiles.isEmpty()) {
        return QWidget::event(event);
    }
    const auto* help = static_cast<QHelpEvent*>(event);
    const qsizetype place =
        std::min<qsizetype>(help->x() / tilePitch(), headline_.tiles.size() - 1);
    QToolTip::showText(help->globalPos(), plainTip(inWords(headline_.tiles.value(place))), this);
    return true;
}

void HeadlineView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), colours().surface);
    if (headline_.tiles.isEmpty()) {
        paintTitle(painter, rect().adjusted(kGap / 2, 0, 0, 0), headline_.title);
    } else if (headline_.tiles.size() == 1) {
        paintOne(painter, headline_.tiles.front());
    } else {
        paintSeveral(painter);
    }
}

void HeadlineView::paintOne(QPainter& painter, const Tile& tile) const {
    const int line = fontMetrics().height();
    painter.setFont(figureFont(kLoneScale));
    const int wide = std::min(painter.fontMetrics().horizontalAdvance(tile.figure), width());
    drawFitted(painter, {kGap / 2, 0, wide + 1, height()}, tile.figure, formulaInk(tile.formula));
    painter.setFont(font());
    const int left = wide + 2 * kGap;
    const QRect upper(left, height() / 2 - line - 1, width() - left, line);
    if (fontMetrics().horizontalAdvance(tile.caption) > upper.width()) {
        // The figure means nothing without its caption, so that takes the detail's line.
        painter.setPen(colours().text);
        painter.drawText(upper.adjusted(0, 1, 0, line + 1), Qt::TextWordWrap, tile.caption);
        return;
    }
    paintTitle(painter, upper, tile.caption);
    drawFitted(painter, upper.translated(0, line + 2), tile.detail, colours().mutedText);
}

void HeadlineView::paintSeveral(QPainter& painter) const {
    const int line = fontMetrics().height();
    paintTitle(painter, {kGap / 2, 0, width() - kGap, line + kGap / 2}, headline_.title);
    const int pitch = tilePitch();
    const int room = pitch - kGap;
    // One size for all, which "00.00%" fits whatever the figures are now.
    const QFontMetrics full(figureFont(kSharedScale));
    int widest = full.horizontalAdvance(app::percentText(Percent{8888}));
    for (const Tile& tile : headline_.tiles) {
        widest = std::max(widest, full.horizontalAdvance(tile.figure));
    }
    const QFont figures = figureFont(kSharedScale * std::clamp((room - 2.0) / widest, 0.45, 1.0));
    QRect name(kGap / 2, line + kGap / 2, room, line);
    for (const Tile& tile : headline_.tiles) {
        const QRect figure(name.left(), name.bottom() + 1 + kGap / 2, room, full.ascent() + 2);
        // The tiles are the legend, so each has a piece of its line.
        painter.setPen(QPen(formulaColour(tile.formula), line / 8.0, formulaDashes(tile.formula),
                            Qt::FlatCap));
        const int rule = name.bottom() + 3;
        painter.drawLine(name.left(), rule, name.left() + std::min(room, 5 * line), rule);
        drawFitted(painter, name, tile.caption, colours().text);
        drawFitted(painter, name.translated(0, figure.bottom() + 1 - name.top()), tile.detail,
                   colours().mutedText);
        painter.setFont(figures);
        drawFitted(painter, figure, tile.figure, formulaInk(tile.formula));
        painter.setFont(font());
        name.translate(pitch, 0);
    }
}

void HeadlineView::paintTitle(QPainter& painter, const QRect& line, const QString& title) const {
    drawFitted(painter, line, title, colours().text);
    if (fontMetrics().horizontalAdvance(title + headline_.key) + 3 * kGap <= line.width()) {
        painter.setPen(colours().mutedText);
        painter.drawText(line.adjusted(0, 0, -kGap, 0), Qt::AlignRight | Qt::AlignVCenter,
                         headline_.key);
    }
}

int HeadlineView::tilePitch() const {
    return std::clamp(width() / static_cast<int>(headline_.tiles.size()), 1,
                      16 * fontMetrics().height());
}

QFont HeadlineView::figureFont(double scale) const {
    QFont figures = font();
    figures.setBold(true);
    figures.setPointSizeF(figures.pointSizeF() * scale);
    return figures;
}

} // namespace alea::gui
