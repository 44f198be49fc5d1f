#pragma once

#include "engine/hero/hero.h"

#include <QLineEdit>

namespace alea::gui {

/// Shows "21 / 29" over a bar. What is typed replaces that text, so "-7" needs no deleting first.
class PointsField : public QLineEdit {
    Q_OBJECT

public:
    explicit PointsField(QWidget* parent = nullptr);

    /// Drops whatever was typed.
    void setPoints(hero::Points points);

    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override;

signals:
    void entered(const QString& text);
    /// Escape brought the points back.
    void reverted();

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    [[nodiscard]] QSize sizeFor(const QString& text) const;

    hero::Points points_;
};

} // namespace alea::gui
