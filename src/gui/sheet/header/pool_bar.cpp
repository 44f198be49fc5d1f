#include "gui/sheet/header/pool_bar.h"

#include "app/common/text.h"
#include "app/sheet/profile_text.h"
#include "gui/common/look/roles.h"
#include "gui/common/look/shapes.h"
#include "gui/common/look/theme.h"

#include <QKeyEvent>
#include <QPainter>

namespace alea::gui {
namespace {

constexpr int kMostCoins = 7;

QColor colourOfPool(hero::Pool pool) {
    // In the order of hero::Pool.
    constexpr std::array<QRgb, 5> kColours{0xd2404c, 0x3a7fdc, 0xa062d0, 0xd69a00, 0x2fa36b};
    return kColours.at(static_cast<std::size_t>(pool));
}

} // namespace

PoolBar::PoolBar(hero::Pool pool, QWidget* parent) : QLineEdit(parent), pool_(pool) {
    setAlignment(Qt::AlignCenter);
    setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Fixed);
    // A click on − or + leaves the focus with the dice.
    setFocusPolicy(Qt::TabFocus);
    setContextMenuPolicy(Qt::NoContextMenu);
    setMaxLength(40);
    connect(this, &QLineEdit::editingFinished, this, [this] {
        if (text().trimmed().isEmpty()) {
            setPoints(points_);
        } else if (isModified()) {
            emit entered(text());
        }
    });
}

void PoolBar::setPoints(hero::Points points) {
    points_ = points;
    setText(points == hero::Points()
                ? QString()
                : app::countText(points.current) + '/' + app::countText(points.maximum));
    setAccessibleName(app::poolText(pool_));
    setRole(this, Role::Plain);
    if (hasFocus()) {
        selectAll();
    }
    updateGeometry();
    update();
}

void PoolBar::setEditing(bool editing) {
    editing_ = editing;
    updateGeometry();
    update();
}

QSize PoolBar::sizeHint() const {
    const int line = fontMetrics().height();
    const int width = showsCoins() ? std::max(3, points_.maximum) * coinPitch() : 9 * line;
    return {width, QLineEdit::sizeHint().height()};
}

QSize PoolBar::minimumSizeHint() const {
    return showsCoins() ? sizeHint() : QSize(5 * fontMetrics().height(), sizeHint().height());
}

void PoolBar::paintEvent(QPaintEvent* event) {
    if (hasFocus() || isModified()) {
        QLineEdit::paintEvent(event);
        return;
    }
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    showsCoins() ? paintCoins(painter) : paintBar(painter);
}

void PoolBar::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape) {
        setPoints(points_);
        emit reverted();
    } else if (event->key() == Qt::Key_Up || event->key() == Qt::Key_Down) {
        emit stepped(event->key() == Qt::Key_Up ? 1 : -1);
    } else {
        QLineEdit::keyPressEvent(event);
    }
}

void PoolBar::mousePressEvent(QMouseEvent* event) {
    if (hasFocus()) {
        QLineEdit::mousePressEvent(event);
    } else if (const int step = stepAt(event->pos().x()); step == 0) {
        setFocus(Qt::TabFocusReason);
    } else if (event->button() == Qt::LeftButton) {
        emit stepped(step);
    }
}

void PoolBar::mouseDoubleClickEvent(QMouseEvent* event) {
    hasFocus() ? selectAll() : mousePressEvent(event);
}

void PoolBar::mouseMoveEvent(QMouseEvent* event) {
    setCursor(hasFocus() || stepAt(event->pos().x()) == 0 ? Qt::IBeamCursor
                                                          : Qt::PointingHandCursor);
    // A shaky click must not undo the selection that the next key replaces.
    if (isModified()) {
        QLineEdit::mouseMoveEvent(event);
    }
}

bool PoolBar::showsCoins() const {
    return pool_ == hero::Pool::Fate && !editing_ && points_.maximum <= kMostCoins;
}

int PoolBar::stepAt(int x) const {
    if (points_.maximum == 0 || isModified()) {
        return 0;
    }
    if (showsCoins()) {
        return x < points_.current * coinPitch() ? -1 : 1;
    }
    const int zone = fontMetrics().height() + kGap / 2;
    return x < zone ? -1 : x >= width() - zone ? 1 : 0;
}

void PoolBar::paintBar(QPainter& painter) const {
    const Colours& theme = colours();
    drawPanel(painter, rect(), mix(theme.surface, theme.neutral, 0.3), Qt::transparent);
    if (points_.maximum > 0 && points_.current > 0) {
        painter.setClipRect(0, 0, width() * points_.current / points_.maximum, height());
        drawPanel(painter, rect(), mix(theme.surface, colourOfPool(pool_), theme.dark ? 0.5 : 0.36),
                  Qt::transparent);
        painter.setClipping(false);
    }
    const QRect inner = rect().adjusted(kGap - 2, 0, 2 - kGap, 0);
    painter.setPen(theme.mutedText);
    if (points_.maximum > 0) {
        painter.drawText(inner, Qt::AlignLeft | Qt::AlignVCenter, "−");
        painter.drawText(inner, Qt::AlignRight | Qt::AlignVCenter, "+");
    }

    QFont bold = font();
    bold.setBold(true);
    const QString now = points_.maximum == 0 ? "?" : app::countText(points_.current);
    const QString maximum = points_.maximum == 0 ? "" : '/' + app::countText(points_.maximum);
    const int nowWidth = QFontMetrics(bold).horizontalAdvance(now);
    const int numbers = nowWidth + fontMetrics().horizontalAdvance(maximum);
    const int room = inner.width() - 2 * fontMetrics().horizontalAdvance("+ ") - numbers;
    QString name;
    for (const QString& each : {app::poolAbbreviation(pool_), app::poolText(pool_)}) {
        name = fontMetrics().horizontalAdvance(each + ' ') <= room ? each + ' ' : name;
    }
    const int nameWidth = fontMetrics().horizontalAdvance(name);
    const QRect text((width() - nameWidth - numbers) / 2, 0, width(), height());
    painter.setPen(theme.text);
    painter.drawText(text, Qt::AlignVCenter, name);
    painter.drawText(text.translated(nameWidth + nowWidth, 0), Qt::AlignVCenter, maximum);
    painter.setFont(bold);
    painter.drawText(text.translated(nameWidth, 0), Qt::AlignVCenter, now);
}

void PoolBar::paintCoins(QPainter& painter) const {
    const double radius = coinPitch() / 2.0 - 1.5;
    for (int coin = 0; coin < points_.maximum; ++coin) {
        const bool isLeft = coin < points_.current;
        painter.setPen(QPen(isLeft ? colourOfPool(pool_) : colours().neutral, 1.5));
        painter.setBrush(isLeft ? QBrush(colourOfPool(pool_)) : QBrush());
        painter.drawEllipse(QPointF((coin + 0.5) * coinPitch(), height() / 2.0), radius, radius);
    }
}

} // namespace alea::gui
