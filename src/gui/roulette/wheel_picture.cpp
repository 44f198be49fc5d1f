#include "gui/roulette/wheel_picture.h"

#include "app/roulette/spin_path.h"
#include "gui/roulette/bid_mark.h"
#include "gui/roulette/wheel_disc.h"
#include "gui/roulette/wheel_stand.h"

#include <QPainter>

#include <cmath>

namespace alea::gui {
namespace {

QPointF centreOf(const QImage& image) {
    return QRectF(QPointF(), image.deviceIndependentSize()).center();
}

} // namespace

WheelPicture::WheelPicture(WheelFace face, int side, double pixelRatio, const QFont& font)
    : layout_(std::move(face), side, font), side_(side), pixelRatio_(pixelRatio) {}

void WheelPicture::paint(QPainter& painter, const WheelPose& pose) {
    const roulette::Wheel& wheel = layout_.face.wheel;
    const bool hasWon = pose.winningRay && !pose.moving;
    paintDisc(painter, pose);
    if (hasWon) {
        drawWinningRay(painter, layout_, discLabels_.back(), pose.angle, *pose.winningRay,
                       pose.flourish);
    }
    drawNumbers(painter, layout_, discLabels_, pose.angle);
    paintRim(painter, pose.focused);
    drawHub(painter, layout_, wheel.entryAt(app::rayAt(wheel.rays(), pose.angle)), hasWon);
    paintMarks(painter, pose);
    drawPointer(painter, layout_, pose.deflection);
}

QImage WheelPicture::blankImage(QImage::Format format, const QColor& ground) const {
    // An even count of pixels puts the centre between two of them, as it is on the screen.
    const int pixels = 2 * static_cast<int>(std::ceil(side_ * pixelRatio_ / 2));
    QImage image(pixels, pixels, format);
    image.setDevicePixelRatio(pixelRatio_);
    image.fill(ground);
    return image;
}

void WheelPicture::paintDisc(QPainter& painter, const WheelPose& pose) {
    const auto winner = pose.winningRay
                            ? std::optional(layout_.face.wheel.entryAt(*pose.winningRay))
                            : std::nullopt;
    const bool isStale = discAngle_ != pose.angle || (winner && winner != discWinner_);
    if (disc_.isNull() || (isStale && !pose.moving)) {
        discWinner_ = winner;
        discLabels_ = winner ? layout_.labelsWith(*winner) : layout_.labels;
        disc_ = blankImage(QImage::Format_RGB32, Qt::white);
        discAngle_ = pose.angle;
        QPainter canvas(&disc_);
        canvas.translate(centreOf(disc_));
        drawDisc(canvas, layout_, discLabels_, pose.angle);
    }
    painter.save();
    // The rim hides the clip's jagged edge.
    painter.setClipRegion(QRegion(circleBox(layout_.rimRadius).toRect(), QRegion::Ellipse));
    if (pose.angle != discAngle_) {
        painter.setRenderHint(QPainter::SmoothPixmapTransform);
        painter.rotate((pose.angle - discAngle_) * 360);
    }
    painter.drawImage(-centreOf(disc_), disc_);
    painter.restore();
}

void WheelPicture::paintRim(QPainter& painter, bool focused) {
    if (rim_.isNull() || focused != rimFocused_) {
        rim_ = blankImage(QImage::Format_ARGB32_Premultiplied, Qt::transparent);
        rimFocused_ = focused;
        QPainter canvas(&rim_);
        canvas.translate(centreOf(rim_));
        drawRim(canvas, layout_, focused);
    }
    painter.drawImage(-centreOf(rim_), rim_);
}

void WheelPicture::paintMarks(QPainter& painter, const WheelPose& pose) const {
    const double size = layout_.discRadius * 0.062;
    std::vector<QPointF> taken;
    for (const WheelMark& mark : pose.marks) {
        const double bearing = pose.angle + layout_.middleOf(mark.entry);
        const auto isTaken = [&](double radius) {
            return std::ranges::any_of(taken, [&](QPointF other) {
                return QLineF(other, polarPoint(bearing, radius)).length() < size * 1.7;
            });
        };
        // Inside the chips, where the pointer cannot hide them. Close bids stand in a row.
        double radius = layout_.discRadius * 0.66;
        while (radius > layout_.hubRadius && isTaken(radius)) {
            radius -= 2 * size;
        }
        taken.push_back(polarPoint(bearing, radius));
        painter.setOpacity(mark.past ? 0.5 : 1);
        drawBidMark(painter, taken.back(), mark.past ? size * 0.7 : size, mark.bidder);
        painter.setOpacity(1);
    }
}

} // namespace alea::gui
