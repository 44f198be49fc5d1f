#pragma once

#include "engine/roulette/round.h"

#include <QWidget>

namespace alea::gui {

struct RingState {
    int size = 2;
    std::optional<int> humanBid = {};
    std::optional<int> houseBid = {};
    std::optional<int> drawn = {};
    /// From the coach: for each number, the chance that the human's bid wins if it is drawn.
    std::vector<double> wins = {};
};

/// All the numbers, evenly spaced. Distance is counted here, while the wheel shows angles.
class DistanceRing : public QWidget {
    Q_OBJECT

public:
    explicit DistanceRing(QWidget* parent = nullptr);

    void setState(RingState state);
    [[nodiscard]] const RingState& state() const { return state_; }

    [[nodiscard]] QSize minimumSizeHint() const override;

signals:
    void picked(int number);

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    struct Sizes {
        double ring;
        double bead;
    };

    [[nodiscard]] Sizes currentSizes() const;
    [[nodiscard]] double angleOf(int number) const;
    [[nodiscard]] QPointF beadCentre(Sizes sizes, int number) const;
    void paintNumbers(QPainter& painter, Sizes sizes) const;
    void paintBead(QPainter& painter, Sizes sizes, int number, const QColor& fill) const;
    void paintDistance(QPainter& painter, Sizes sizes, roulette::Bidder bidder, int bid) const;

    RingState state_;
};

} // namespace alea::gui
