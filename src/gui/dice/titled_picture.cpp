#include "gui/dice/titled_picture.h"

#include "gui/common/look/theme.h"

#include <QApplication>
#include <QPainter>

namespace alea::gui {

QImage titledPicture(const QString& title, const QList<QImage>& parts) {
    QFont font = QApplication::font();
    font.setBold(true);
    const QFontMetricsF metrics(font);
    const double band = metrics.height() + 2 * kGap;
    QSizeF size(0, 0);
    for (const QImage& part : parts) {
        const QSizeF own = part.deviceIndependentSize();
        size = {size.width() + own.width(), std::max(size.height(), own.height() + band)};
    }
    const double sharpness = parts.front().devicePixelRatio();
    QImage picture((size * sharpness).toSize(), QImage::Format_RGB32);
    picture.setDevicePixelRatio(sharpness);
    picture.fill(colours().surface);

    QPainter painter(&picture);
    painter.setFont(font);
    painter.setPen(colours().text);
    const QRectF heading(kGap, 0, size.width() - 2 * kGap, band);
    painter.drawText(heading, Qt::AlignVCenter,
                     metrics.elidedText(title, Qt::ElideMiddle, heading.width()));
    QPointF corner(0, band);
    for (const QImage& part : parts) {
        painter.drawImage(corner, part);
        corner.rx() += part.deviceIndependentSize().width();
    }
    return picture;
}

} // namespace alea::gui
