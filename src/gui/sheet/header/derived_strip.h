#pragma once

#include "gui/sheet/header/hero_strip.h"

namespace alea::gui {

/// "SK 2 · ZK 1 · INI 14": as many derived values as fit, each with its sum in a tooltip.
class DerivedStrip : public HeroStrip {
    Q_OBJECT

public:
    using HeroStrip::HeroStrip;

    [[nodiscard]] QSize sizeHint() const override;

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    struct Part {
        hero::Derived which;
        QString text;
    };

    void refresh() override;
    /// One for each of the first parts that fit.
    [[nodiscard]] std::vector<QRect> places() const;

    std::vector<Part> parts_;
};

} // namespace alea::gui
