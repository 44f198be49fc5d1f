#pragma once

#include "gui/sheet/header/hero_strip.h"

class QToolButton;

namespace alea::gui {

/// What weighs on a hero, as chips before the button that edits it. Those that do not fit are
/// counted in a last chip.
class ConditionChips : public HeroStrip {
    Q_OBJECT

public:
    explicit ConditionChips(QWidget* parent = nullptr);

    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    void refresh() override;
    void openCard();
    [[nodiscard]] int widthOf(const QStringList& chips) const;

    QToolButton* button_;
    QStringList chips_;
};

} // namespace alea::gui
