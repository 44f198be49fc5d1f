#pragma once

#include "engine/roulette/wheel.h"

#include <QObject>

#include <optional>

namespace alea::app {

/// What stands behind the wheel on screen. A spin is drawn, scored and saved when it starts, and
/// only hidden until it lands, so no interruption can lose it or count it twice.
class Spinner : public QObject {
    Q_OBJECT

public:
    [[nodiscard]] virtual const roulette::Wheel& wheel() const = 0;

    [[nodiscard]] virtual Result<void> checkReady() const { return {}; }
    /// Gives the ray to spin to, and needs checkReady(). A spin that is under way lands first.
    int spin();
    /// Reveals the spin that is under way, if there is one.
    void land();

    [[nodiscard]] bool isSpinning() const { return hiddenRay_.has_value(); }
    /// The ray and the entry of the last spin, for as long as its result is on show.
    [[nodiscard]] std::optional<int> winningRay() const { return winningRay_; }
    [[nodiscard]] std::optional<int> winner() const;

signals:
    void changed();

protected:
    void setWinningRay(std::optional<int> ray) { winningRay_ = ray; }

private:
    /// Draws a ray and records it, while the accessors give the state before until it lands.
    virtual int draw() = 0;
    /// Just before changed() tells of a landing.
    virtual void arrive() {}

    std::optional<int> hiddenRay_;
    std::optional<int> winningRay_;
};

} // namespace alea::app
