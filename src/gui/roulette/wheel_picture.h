#pragma once

#include "engine/roulette/round.h"
#include "gui/roulette/wheel_layout.h"

#include <QImage>

class QPainter;

namespace alea::gui {

struct WheelMark {
    int entry = 0;
    roulette::Bidder bidder = roulette::Bidder::Human;
    /// A bid of the round that is over is drawn smaller and faded.
    bool past = false;
};

/// One moment of the wheel.
struct WheelPose {
    double angle = 0;
    bool moving = false;
    double deflection = 0;
    std::optional<int> winningRay;
    /// Runs from 0 to 1 just after a landing.
    double flourish = 1;
    std::vector<WheelMark> marks;
    bool focused = false;
};

/// Paints one face at one size and scale, in one theme, and keeps the images that make it fast.
class WheelPicture {
public:
    WheelPicture(WheelFace face, int side, double pixelRatio, const QFont& font);

    [[nodiscard]] const WheelLayout& layout() const { return layout_; }
    [[nodiscard]] double pixelRatio() const { return pixelRatio_; }

    /// Covers a square of the given side around the painter's origin.
    void paint(QPainter& painter, const WheelPose& pose);

private:
    [[nodiscard]] QImage blankImage(QImage::Format format, const QColor& ground) const;
    void paintDisc(QPainter& painter, const WheelPose& pose);
    void paintRim(QPainter& painter, bool focused);
    void paintMarks(QPainter& painter, const WheelPose& pose) const;

    WheelLayout layout_;
    int side_;
    double pixelRatio_;
    QImage disc_;
    double discAngle_ = 0;
    std::optional<int> discWinner_;
    std::vector<WheelLabel> discLabels_;
    QImage rim_;
    bool rimFocused_ = false;
};

} // namespace alea::gui
