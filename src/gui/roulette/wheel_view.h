#pragma once

#include "app/roulette/spin_path.h"
#include "engine/random/generator.h"
#include "gui/roulette/wheel_drag.h"
#include "gui/roulette/wheel_picture.h"

#include <QBasicTimer>
#include <QElapsedTimer>
#include <QWidget>

namespace alea::gui {

/// The wheel. It asks for a spin when it is clicked or flicked, and is told the ray to land on.
class WheelView : public QWidget {
    Q_OBJECT

public:
    explicit WheelView(QWidget* parent = nullptr);

    /// After a veiled face, the slices grow and shrink into place.
    void setFace(WheelFace face);
    void setMarks(std::vector<WheelMark> marks);
    /// While it does, a click on a number picks it, and does not spin.
    void setTakesBids(bool takes) { takesBids_ = takes; }
    void setStage(Banner banner, const QColor& keyColour);
    /// The length of a spin by click. With 0 nothing moves, and a spin lands at once.
    void setSpinSeconds(double seconds) { spinSeconds_ = seconds; }

    /// Does what a click does: it asks for a spin, or finishes one that is past its first moment.
    void push();
    void spinTo(int ray, std::optional<double> flick);
    /// Ends any spin or drag without a signal. A winning ray is lit, and stands under the pointer.
    void rest(std::optional<int> winningRay);

    [[nodiscard]] bool isSpinning() const { return path_.has_value(); }
    [[nodiscard]] const WheelPose& pose() const { return pose_; }
    [[nodiscard]] int rayUnderPointer() const;
    /// The number that a click there would pick.
    [[nodiscard]] std::optional<int> numberAt(QPointF position) const;

    [[nodiscard]] QSize minimumSizeHint() const override;

signals:
    /// `flick` is in turns a second, clockwise; a click has none.
    void spinRequested(std::optional<double> flick);
    void landed();
    void picked(int number);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void timerEvent(QTimerEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    [[nodiscard]] QRect square() const;
    [[nodiscard]] QPointF fromCentre(QPointF position) const;
    [[nodiscard]] bool isOnWheel(QPointF position) const;
    [[nodiscard]] QString entryText(int entry) const;
    void turnTo(double angle);
    void land();
    void animate();
    void describe();

    WheelFace face_;
    WheelPose pose_;
    std::optional<WheelPicture> picture_;
    std::optional<WheelDrag> drag_;
    std::optional<app::SpinPath> path_;
    double spinSeconds_ = 0;
    bool takesBids_ = false;
    /// Picks the spot within the winning ray, and nothing else.
    Generator spots_{0};
    /// Runs only while something moves.
    QBasicTimer frames_;
    QElapsedTimer sinceFrame_;
    QElapsedTimer sinceSpin_;
};

} // namespace alea::gui
