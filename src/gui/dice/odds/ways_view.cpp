#include "gui/dice/odds/ways_view.h"

#include "app/dice/dice_text.h"
#include "gui/common/look/roles.h"
#include "gui/common/look/theme.h"
#include "gui/dice/die_face.h"
#include "gui/dice/panel_support.h"

#include <QPainter>

#include <cmath>

namespace alea::gui {

WaysView::WaysView(QWidget* parent) : QWidget(parent) {
    // Or the whole card would be drawn behind it at each step of a slider.
    setAttribute(Qt::WA_OpaquePaintEvent);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void WaysView::setReport(const app::Report* report) {
    columns_.clear();
    QStringList words;
    for (const app::DiceAnswer& answer :
         report != nullptr ? report->answers : std::span<const app::DiceAnswer>()) {
        if (!answer.ways) {
            continue;
        }
        const QString count = app::countText(answer.ways->count);
        const bool isOne = answer.ways->count == 1;
        const QString target = report->comparison == Comparison::Exactly
                                   ? app::countText(answer.target)
                                   : app::DiceText::question(report->questionFor(answer));
        QString caption =
            report->isComparison()
                ? (isOne ? tr("1 way") : tr("%1 ways").arg(count)) + ": " + answer.label
            : isOne                   ? tr("The one way to roll %1").arg(target)
            : answer.ways->count == 0 ? tr("No way to roll %1").arg(target)
                                      //: %2 is "10" or "at least 10".
                                      : tr("The %1 ways to roll %2").arg(count, target);
        if (const Outcome bonus = answer.ways->bonus; bonus != 0 && !report->isComparison()) {
            //: %1 is "The 6 ways to roll 9", and %2 a bonus such as +2.
            caption = tr("%1, with %2").arg(caption, app::signedText(bonus));
        }
        columns_.push_back({caption, *answer.ways, answer.index});
        words.append(caption + '\n' + inWords(*answer.ways));
    }
    setAccessibleName(words.join('\n').trimmed());
    setToolTip(plainTip(accessibleName()));
    update();
}

QSize WaysView::minimumSizeHint() const {
    return QSize(0, 5) * fontMetrics().height();
}

void WaysView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), colours().surface);
    const auto count = static_cast<double>(columns_.size());
    const double line = fontMetrics().height();
    const QSizeF beside((width() - 2 * kGap * (count - 1)) / count, height());
    // Two grids are larger one above the other, where the room is tall.
    const bool areStacked =
        count > 1 && columns_.front().ways.grid && height() / count - 2 * line > beside.width();
    QRectF room(QPointF(), areStacked ? QSizeF(width(), height() / count - kGap) : beside);
    for (const Column& column : columns_) {
        QFont caption = fontOf(Role::Caption);
        // A formula or its name stays as it is written.
        caption.setCapitalization(count > 1 ? QFont::MixedCase : caption.capitalization());
        painter.setFont(caption);
        painter.setPen(count > 1 ? formulaInk(column.formula) : colours().mutedText);
        painter.drawText(room, painter.fontMetrics().elidedText(column.caption, Qt::ElideRight,
                                                                qRound(room.width())));
        painter.setFont(font());
        const QRectF below = room.adjusted(0, line + kGap / 2.0, 0, 0);
        column.ways.grid ? paintGrid(painter, below, column)
                         : paintRows(painter, below, column.ways);
        room.translate(areStacked ? QPointF(0, room.height() + kGap)
                                  : QPointF(room.width() + 2 * kGap, 0));
    }
}

void WaysView::paintGrid(QPainter& painter, const QRectF& room, const Column& column) const {
    const auto& [down, across, cells] = column.ways.grid.value();
    const QSizeF count(static_cast<double>(across.size() + 1),
                       static_cast<double>(down.size() + 1));
    const double pitch =
        std::floor(std::min({room.width() / count.width(), room.height() / count.height(),
                             4.0 * fontMetrics().height()}));
    const QPointF corner(std::round(room.center().x() - pitch * count.width() / 2), room.top());
    const auto cellAt = [&](std::size_t row, std::size_t place, double inset) {
        return QRectF(corner +
                          pitch * QPointF(static_cast<double>(place), static_cast<double>(row)),
                      QSizeF(pitch, pitch))
            .adjusted(inset - 1, inset - 1, -inset, -inset);
    };
    const double dieInset = std::ceil(pitch / 12);
    for (std::size_t row = 0; const dice::Ways::Face& face : down) {
        drawDie(painter, cellAt(++row, 0, dieInset), face.shape, face.value, colours().text);
    }
    for (std::size_t place = 0; const dice::Ways::Face& face : across) {
        drawDie(painter, cellAt(0, ++place, dieInset), face.shape, face.value, colours().text);
    }
    QFont totals = font();
    totals.setPixelSize(std::max(qRound(std::min(0.56 * pitch, 6 + 0.25 * pitch)), 1));
    painter.setFont(totals);
    const QColor lit = formulaColour(column.formula);
    for (std::size_t index = 0; index < cells.size(); ++index) {
        const auto [total, hit] = cells[index];
        const QRectF box = cellAt(index / across.size() + 1, index % across.size() + 1, 1);
        painter.fillRect(box, hit ? lit : mix(colours().surface, colours().neutral, 0.25));
        const QString text = app::countText(total);
        constexpr int kLeastLegible = 7;
        if (totals.pixelSize() >= kLeastLegible &&
            painter.fontMetrics().horizontalAdvance(text) <= box.width()) {
            painter.setPen(hit ? textOn(lit) : colours().mutedText);
            painter.drawText(box, Qt::AlignCenter, text);
        }
    }
}

void WaysView::paintRows(QPainter& painter, const QRectF& room, const dice::Ways& ways) const {
    if (ways.rows.empty()) {
        return;
    }
    const double line = fontMetrics().height();
    const auto dice = static_cast<double>(ways.rows.front().faces.size());
    const std::size_t lines =
        ways.rows.size() + (restText(ways, ways.rows.size()).isEmpty() ? 0 : 1);
    // Two columns keep the dice large.
    const bool isCrowded = room.height() < 1.6 * line * static_cast<double>(lines);
    const std::size_t columns = isCrowded && room.width() > (3 * dice + 7) * line ? 2 : 1;
    const auto textOf = [&](const dice::Ways::Row& row) {
        return columns * columns_.size() > 1 ? "× " + app::countText(row.count)
                                             : ordersText(ways, row);
    };
    const std::size_t wanted = (lines + columns - 1) / columns;
    const double pitch = std::floor(
        std::clamp(room.height() / static_cast<double>(wanted), 1.15 * line, 2.8 * line));
    const std::size_t perColumn =
        std::clamp(static_cast<std::size_t>(room.height() / pitch), 1UZ, wanted);
    const std::size_t shown = perColumn == wanted ? ways.rows.size() : perColumn * columns - 1;
    const double wide = columns == 1 ? room.width() : room.width() / 2 - kGap;
    const double diceRoom =
        wide - fontMetrics().horizontalAdvance(textOf(ways.rows.front())) - kGap;
    const double step = std::floor(std::min(pitch, diceRoom / dice));
    const double side = step - std::ceil(step / 8);
    const auto bandAt = [&](std::size_t place) {
        return QRectF(place < perColumn ? room.left() : room.right() - wide,
                      room.top() + pitch * static_cast<double>(place % perColumn), wide, pitch);
    };
    painter.setPen(colours().mutedText);
    for (std::size_t place = 0; place < shown; ++place) {
        const QRectF band = bandAt(place);
        QRectF box(band.left(), std::round(band.center().y() - side / 2), side, side);
        for (const dice::Ways::Face& face : ways.rows[place].faces) {
            drawDie(painter, box, face.shape, face.value, colours().text, face.kept);
            box.translate(step, 0);
        }
        painter.drawText(band.adjusted(0, 0, -std::max(diceRoom - dice * step - line, 0.0), 0),
                         Qt::AlignRight | Qt::AlignVCenter, textOf(ways.rows[place]));
    }
    painter.drawText(bandAt(shown), Qt::AlignVCenter, restText(ways, shown));
}

QString WaysView::ordersText(const dice::Ways& ways, const dice::Ways::Row& row) {
    const QString count = app::countText(row.count);
    if (row.count == 1) {
        return row.faces.size() > 1 ? tr("in 1 order") : QString();
    }
    return ways.countsOrders ? tr("in %1 orders").arg(count) : tr("%1 ways").arg(count);
}

QString WaysView::restText(const dice::Ways& ways, std::size_t rowsShown) {
    std::int64_t rest = ways.count;
    for (const dice::Ways::Row& row : std::span(ways.rows).first(rowsShown)) {
        rest -= row.count;
    }
    if (rest == 0) {
        return {};
    }
    return rest == 1 ? tr("1 more way") : tr("%1 more ways").arg(app::countText(rest));
}

QString WaysView::inWords(const dice::Ways& ways) {
    QStringList lines;
    if (const auto& grid = ways.grid) {
        for (std::size_t index = 0; index < grid->cells.size(); ++index) {
            if (grid->cells[index].hit) {
                lines.append(
                    QString("(%1, %2)")
                        .arg(app::countText(grid->down[index / grid->across.size()].value),
                             app::countText(grid->across[index % grid->across.size()].value)));
            }
        }
        return app::DiceText::shortened(lines.join(' '), app::DiceText::kLongestMessage);
    }
    for (const dice::Ways::Row& row : ways.rows) {
        QStringList faces;
        for (const dice::Ways::Face& face : row.faces) {
            faces.append(app::countText(face.value));
        }
        lines.append(faces.join(", ") + ' ' + ordersText(ways, row));
    }
    return (lines << restText(ways, ways.rows.size())).join('\n');
}

} // namespace alea::gui
