#include "gui/sheet/header/portrait_view.h"

#include "app/sheet/portrait.h"
#include "gui/common/look/roles.h"
#include "gui/common/look/shapes.h"
#include "gui/common/look/theme.h"

#include <QPainter>
#include <QRegularExpression>

namespace alea::gui {
namespace {

/// "AW" for Alrik vom Walde, and "HU" for Hunter.
QString initialsOf(const QString& name) {
    static const QRegularExpression kWord(R"(\p{L}+)");
    QStringList words;
    for (const QRegularExpressionMatch& word : kWord.globalMatch(name.left(200))) {
        words << word.captured();
    }
    const auto first = [](const QString& word, int letters) {
        return QString::fromStdU32String(
            word.toStdU32String().substr(0, static_cast<std::size_t>(letters)));
    };
    return (words.size() > 1 ? first(words.front(), 1) + first(words.back(), 1)
                             : first(words.value(0), 2))
        .toUpper();
}

} // namespace

PortraitView::PortraitView(QWidget* parent) : QAbstractButton(parent) {
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    setFocusPolicy(Qt::TabFocus);
    setCursor(Qt::PointingHandCursor);
}

void PortraitView::setHero(const hero::Hero& hero) {
    if (hero.profile.portrait != bytes_) {
        bytes_ = hero.profile.portrait;
        image_ = app::portraitImage(bytes_);
        scaled_ = {};
    }
    initials_ = initialsOf(QString::fromStdString(hero.name));
    setAccessibleName(tr("Portrait"));
    setToolTip(tr("Choose a portrait"));
    update();
}

QSize PortraitView::sizeHint() const {
    const int side = fontMetrics().height() * 9 / 2;
    return {side, side};
}

void PortraitView::paintEvent(QPaintEvent* /*event*/) {
    constexpr QColor kGround(0x35, 0x50, 0x7a);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    if (image_.isNull()) {
        drawPanel(painter, rect(), kGround, kGround);
        QFont large = font();
        large.setPointSizeF(large.pointSizeF() * 2);
        painter.setFont(large);
        painter.setPen(textOn(kGround));
        painter.drawText(rect(), Qt::AlignCenter, initials_);
    } else {
        const qreal ratio = devicePixelRatio();
        if (scaled_.size() != size() * ratio) {
            scaled_ =
                image_.scaled(size() * ratio, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
        }
        QBrush picture(scaled_);
        picture.setTransform(QTransform::fromScale(1 / ratio, 1 / ratio));
        painter.setPen(Qt::NoPen);
        painter.setBrush(picture);
        painter.drawRoundedRect(rect(), kCornerRadius, kCornerRadius);
    }
    if (hasFocus()) {
        drawPanel(painter, rect(), Qt::transparent, colours().accent, 2);
    }
}

} // namespace alea::gui
