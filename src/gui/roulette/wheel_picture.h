#pragma once

#include "engine/roulette/round.h"
#include "gui/roulette/wheel_fanfare.h"

#include <memory>

class QPainter;

namespace alea::gui {

struct WheelMark {
    int entry = 0;
    roulette::Bidder bidder = roulette::Bidder::Human;
};

/// One moment of the wheel.
struct WheelPose {
    double angle = 0;
    bool moving = false;
    /// Until then the hub names nothing.
    bool hasMoved = false;
    double deflection = 0;
    std::optional<int> winningRay;
    /// Runs from 0 to 1 just after a landing.
    double flourish = 1;
    /// Runs from 0 to 1 while a veiled wheel, which stood at `veiledAngle`, becomes the true one.
    double reveal = 1;
    double veiledAngle = 0;
    std::vector<WheelMark> marks;
    bool focused = false;
    Banner banner;
    /// Where it is valid, the ground around the wheel.
    QColor keyColour;
};

/// Paints one face at one size and scale, in one theme, and keeps the images that make it fast.
class WheelPicture {
public:
    WheelPicture(WheelFace face, int side, double pixelRatio, const QFont& font);

    void setFace(WheelFace face);
    [[nodiscard]] const WheelLayout& layout() const { return layout_; }
    [[nodiscard]] double pixelRatio() const { return pixelRatio_; }

    /// Covers a square of the given side around the painter's origin.
    void paint(QPainter& painter, const WheelPose& pose);
    /// A disc that is slow to paint is made on another thread. Keep painting until it has shown.
    [[nodiscard]] bool isSharpening() const;

private:
    struct Disc;

    void orderDisc(const WheelPose& pose);
    void paintDisc(QPainter& painter, const WheelPose& pose);
    void paintRim(QPainter& painter, const WheelPose& pose);
    void paintMarks(QPainter& painter, const WheelPose& pose) const;

    WheelLayout layout_;
    int side_;
    double pixelRatio_;
    /// The latest that is finished, and the latest that was asked for.
    std::shared_ptr<const Disc> disc_;
    std::shared_ptr<const Disc> ordered_;
    QImage rim_;
    std::pair<bool, QColor> rimLooks_;
    QImage bannerImage_;
    Banner banner_;
};

} // namespace alea::gui
