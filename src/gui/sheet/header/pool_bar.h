#pragma once

#include "engine/hero/hero_state.h"

#include <QLineEdit>

namespace alea::gui {

/// A pool as a bar between − and +, or a few fate points as coins. With the focus it is a field
/// whose text is selected, so "-7" needs no deleting first.
class PoolBar : public QLineEdit {
    Q_OBJECT

public:
    PoolBar(hero::Pool pool, QWidget* parent);

    /// Drops whatever was typed.
    void setPoints(hero::Points points);
    /// While editing, fate points are a bar too, so that their maximum can be typed.
    void setEditing(bool editing);

    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override;

signals:
    void entered(const QString& text);
    void stepped(int step);
    /// Escape brought the points back.
    void reverted();

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    [[nodiscard]] bool showsCoins() const;
    [[nodiscard]] int coinPitch() const { return fontMetrics().height() + 1; }
    /// What a click there adds; 0 where it starts typing.
    [[nodiscard]] int stepAt(int x) const;
    void paintBar(QPainter& painter) const;
    void paintCoins(QPainter& painter) const;

    hero::Pool pool_;
    hero::Points points_;
    bool editing_ = false;
};

} // namespace alea::gui
