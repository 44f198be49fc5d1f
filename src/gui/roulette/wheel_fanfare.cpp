#include "gui/roulette/wheel_fanfare.h"

#include "engine/random/generator.h"
#include "gui/common/controls/fitted_label.h"
#include "gui/common/look/theme.h"

#include <QPainter>

#include <cmath>

namespace alea::gui {

QImage bannerImage(const Banner& banner, const WheelLayout& layout, double pixelRatio) {
    if (banner == Banner()) {
        return {};
    }
    const double unit = layout.rimRadius;
    const bool isLong = banner.headline.size() > 40;
    const double headline = banner.headline.isEmpty() ? 0 : unit * (isLong ? 0.62 : 0.36);
    const double caption = banner.caption.isEmpty() ? 0 : unit * 0.12;
    const double edge = unit * 0.04;
    const QRectF box(0, 0, unit * 2.1, headline + caption + 2 * edge);
    QImage image((box.size() * pixelRatio).toSize(), QImage::Format_ARGB32_Premultiplied);
    image.setDevicePixelRatio(pixelRatio);
    image.fill(Qt::transparent);

    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(colours().series[1], edge / 3));
    painter.setBrush(colours().surface);
    painter.drawRoundedRect(box.adjusted(edge / 3, edge / 3, -edge / 3, -edge / 3), edge, edge);
    painter.setPen(colours().text);
    const auto write = [&](const QString& text, double top, double height, double size) {
        drawFitted(painter, {2 * edge, top, box.width() - 4 * edge, height}, text, Qt::AlignCenter,
                   qRound(layout.smallestText), qRound(size));
    };
    painter.setFont(layout.font);
    write(banner.caption, edge + headline, caption, unit * 0.07);
    painter.setFont(boldAt(layout.font, unit));
    write(banner.headline, edge, headline, unit * 0.27);
    return image;
}

void drawBanner(QPainter& painter, const QImage& banner, const WheelLayout& layout,
                double flourish) {
    const QSizeF size = banner.deviceIndependentSize();
    // A tall one stands below the hub, and a low one at the foot of the wheel.
    const double top =
        size.height() < layout.rimRadius * 0.3 ? layout.rimRadius * 0.82 : layout.hubRadius * 1.1;
    const double shown = size.width() * (1 - std::pow(1 - std::min(flourish * 4, 1.0), 3));
    painter.save();
    painter.setClipRect(QRectF(-shown / 2, top - 1, shown, size.height() + 2));
    painter.drawImage(QPoint(qRound(-size.width() / 2), qRound(top)), banner);
    painter.restore();
}

void drawConfetti(QPainter& painter, const WheelLayout& layout, double flourish) {
    constexpr int kPieces = 110;
    // No green, blue or magenta, which a stream may key out.
    static const std::array<QColor, 4> kColours{0xFFD23F, 0xFFFFFF, 0xFF7A1A, 0xE63946};
    const double unit = layout.rimRadius;
    // The same pieces in every frame.
    Generator scatter(1);
    const auto share = [&] { return scatter.between(0, 1000) / 1000.0; };
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setPen(Qt::NoPen);
    for (std::size_t piece = 0; piece < kPieces; ++piece) {
        const double bearing = 0.22 + 0.56 * share();
        const double reach = unit * (0.2 + 0.8 * share()) * (1 - std::pow(1 - flourish, 4));
        const double fall = unit * (0.3 + 0.6 * share()) * flourish * flourish - layout.labelRadius;
        const QPointF centre = polarPoint(bearing, reach) + QPointF(0, fall);
        const double spin = (share() - 0.5) * 6 * flourish + bearing * 9;
        const double size = unit * 0.026 * std::min((1 - flourish) * 4, 1.0);
        const QPointF along = polarPoint(spin, size);
        const QPointF across = polarPoint(spin + 0.25, size * 0.6 * std::cos(spin * 9));
        const std::array corners{centre + along + across, centre + along - across,
                                 centre - along - across, centre - along + across};
        painter.setBrush(kColours.at(piece % kColours.size()));
        painter.drawConvexPolygon(corners.data(), corners.size());
    }
    painter.restore();
}

} // namespace alea::gui
