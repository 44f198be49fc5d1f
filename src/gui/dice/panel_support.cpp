#include "gui/dice/panel_support.h"

#include "app/dice/dice_text.h"
#include "gui/common/theme.h"

#include <QApplication>
#include <QComboBox>
#include <QLabel>
#include <QPainter>

namespace alea::gui {

QColor formulaColour(int index) {
    return colours().series.at(static_cast<std::size_t>(index));
}

void showOrHide(QLabel* label, const QString& text) {
    label->setText(text);
    label->setVisible(!text.isEmpty());
}

void nameDialects(QComboBox* box) {
    const int current = std::max(box->currentIndex(), 0);
    box->clear();
    box->addItems(app::DiceText::dialects());
    box->setCurrentIndex(current);
}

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
