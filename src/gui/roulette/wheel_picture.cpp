#include "gui/roulette/wheel_picture.h"

#include "app/roulette/spin_path.h"
#include "gui/roulette/bid_mark.h"
#include "gui/roulette/wheel_disc.h"
#include "gui/roulette/wheel_stand.h"

#include <QEasingCurve>
#include <QPainter>
#include <QThreadPool>

#include <atomic>
#include <cmath>

namespace alea::gui {
namespace {

QPointF centreOf(const QImage& image) {
    return QRectF(QPointF(), image.deviceIndependentSize()).center();
}

QImage blankImage(int side, double pixelRatio, QImage::Format format, const QColor& ground) {
    // An even count of pixels puts the centre between two of them, as it is on the screen.
    const int pixels = 2 * static_cast<int>(std::ceil(side * pixelRatio / 2));
    QImage image(pixels, pixels, format);
    image.setDevicePixelRatio(pixelRatio);
    image.fill(ground);
    return image;
}

} // namespace

struct WheelPicture::Disc {
    double angle = 0;
    std::optional<int> winner;
    std::vector<WheelLabel> labels;
    QImage image;
    std::atomic<bool> isDone = false;
};

WheelPicture::WheelPicture(WheelFace face, int side, double pixelRatio, const QFont& font)
    : layout_(std::move(face), side, font), side_(side), pixelRatio_(pixelRatio) {}

void WheelPicture::setFace(WheelFace face) {
    // The hub of a wheel with names is larger.
    if (face.names.isEmpty() != layout_.face.names.isEmpty()) {
        rim_ = {};
    }
    layout_ = WheelLayout(std::move(face), side_, layout_.font);
    disc_.reset();
    ordered_.reset();
}

void WheelPicture::paint(QPainter& painter, const WheelPose& pose) {
    const roulette::Wheel& wheel = layout_.face.wheel;
    const bool hasWon = pose.winningRay && !pose.moving;
    paintDisc(painter, pose);
    if (hasWon && pose.reveal == 1) {
        drawWinningRay(painter, layout_, pose.angle, *pose.winningRay, pose.flourish);
    }
    paintRim(painter, pose);
    const int pointedAt = wheel.entryAt(app::rayAt(wheel.rays(), pose.angle));
    drawHub(painter, layout_, pose.hasMoved || hasWon ? std::optional(pointedAt) : std::nullopt,
            hasWon);
    if (pose.reveal == 1) {
        paintMarks(painter, pose);
    }
    drawPointer(painter, layout_, pose.deflection);
    if (std::exchange(banner_, pose.banner) != pose.banner) {
        bannerImage_ = bannerImage(banner_, layout_, pixelRatio_);
    }
    if (!bannerImage_.isNull()) {
        drawBanner(painter, bannerImage_, layout_, hasWon ? pose.flourish : 1);
    }
    if (hasWon && pose.flourish < 1 && !layout_.face.names.isEmpty()) {
        drawConfetti(painter, layout_, pose.flourish);
    }
}

bool WheelPicture::isSharpening() const {
    return ordered_ != disc_;
}

void WheelPicture::orderDisc(const WheelPose& pose) {
    const auto winner = pose.winningRay
                            ? std::optional(layout_.face.wheel.entryAt(*pose.winningRay))
                            : std::nullopt;
    if (ordered_ && ordered_->winner == winner && (pose.moving || ordered_->angle == pose.angle)) {
        return;
    }
    const auto disc = std::make_shared<Disc>();
    disc->angle = pose.angle;
    disc->winner = winner;
    disc->labels = winner ? layout_.labelsWith(*winner) : layout_.labels;
    if (winner) {
        disc->labels.pop_back(); // It is painted with the winning ray.
    }
    ordered_ = disc;
    const auto paint = [wanted = std::weak_ptr(disc), layout = layout_, side = side_,
                        ratio = pixelRatio_] {
        if (const auto made = wanted.lock()) {
            made->image = blankImage(side, ratio, QImage::Format_RGB32, Qt::white);
            QPainter canvas(&made->image);
            canvas.translate(centreOf(made->image));
            drawDisc(canvas, layout, made->labels, made->angle);
            canvas.end();
            made->isDone = true;
        }
    };
    // A sketch that flashes up is worse than a short wait.
    constexpr int kMostEntriesToWaitFor = 24;
    if (!disc_ && pose.reveal == 1 && layout_.face.wheel.size() <= kMostEntriesToWaitFor) {
        paint();
    } else {
        QThreadPool::globalInstance()->start(paint);
    }
}

void WheelPicture::paintDisc(QPainter& painter, const WheelPose& pose) {
    orderDisc(pose);
    if (ordered_->isDone) {
        disc_ = ordered_;
    }
    if (!disc_ || pose.reveal < 1) {
        const double grown = QEasingCurve(QEasingCurve::InOutCubic).valueForProgress(pose.reveal);
        drawSketch(painter, layout_, std::lerp(pose.veiledAngle, pose.angle, grown), grown);
        return;
    }
    painter.save();
    // The rim hides the clip's jagged edge.
    painter.setClipRegion(QRegion(circleBox(layout_.rimRadius).toRect(), QRegion::Ellipse));
    if (pose.angle != disc_->angle) {
        painter.setRenderHint(QPainter::SmoothPixmapTransform);
        painter.rotate((pose.angle - disc_->angle) * 360);
    }
    painter.drawImage(-centreOf(disc_->image), disc_->image);
    painter.restore();
    if (layout_.face.names.isEmpty()) {
        drawNumbers(painter, layout_, disc_->labels, pose.angle);
    }
}

void WheelPicture::paintRim(QPainter& painter, const WheelPose& pose) {
    const std::pair looks(pose.focused, pose.keyColour);
    if (std::exchange(rimLooks_, looks) != looks || rim_.isNull()) {
        rim_ = blankImage(side_, pixelRatio_, QImage::Format_ARGB32_Premultiplied, Qt::transparent);
        QPainter canvas(&rim_);
        canvas.translate(centreOf(rim_));
        drawRim(canvas, layout_, pose.focused, pose.keyColour);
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
        drawBidMark(painter, taken.back(), size, mark.bidder);
    }
}

} // namespace alea::gui
