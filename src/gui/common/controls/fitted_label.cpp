#include "gui/common/controls/fitted_label.h"

#include <QApplication>
#include <QPainter>

namespace alea::gui {

void drawFitted(QPainter& painter, const QRectF& box, const QString& text, Qt::Alignment alignment,
                int smallest, int largest) {
    // Measuring is slow, and no box holds more.
    constexpr qsizetype kLongest = 1500;
    QString shown = text.left(kLongest);
    QFont font = painter.font();
    int flags = static_cast<int>(alignment) | Qt::TextWordWrap;
    const auto needed = [&] { return QFontMetricsF(font).boundingRect(box, flags, shown).size(); };
    font.setPixelSize(std::max(largest, 1));
    while (font.pixelSize() > smallest &&
           (needed().width() > box.width() || needed().height() > box.height())) {
        font.setPixelSize(std::max(font.pixelSize() * 7 / 8, smallest));
    }
    if (needed().width() > box.width()) {
        flags = static_cast<int>(alignment) | Qt::TextWrapAnywhere;
    }
    while (needed().height() > box.height() && shown.size() > 1) {
        shown = shown.left(shown.size() * 9 / 10 - 1) + "…";
    }
    painter.setFont(font);
    painter.drawText(box, flags, shown);
}

FittedLabel::FittedLabel(QWidget* parent) : QLabel(parent) {
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
}

QSize FittedLabel::minimumSizeHint() const {
    return {0, lines_ * fontMetrics().lineSpacing() + 2};
}

void FittedLabel::paintEvent(QPaintEvent* /*event*/) {
    const int own = fontInfo().pixelSize();
    QPainter painter(this);
    drawFitted(painter, rect(), text(), alignment(),
               QFontInfo(QApplication::font()).pixelSize() * 7 / 8,
               grows_ ? std::max(own, height() * 2 / 3) : own);
}

} // namespace alea::gui
