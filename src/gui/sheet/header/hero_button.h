#pragma once

#include <QAbstractButton>

namespace alea::gui {

/// A hero's name with an arrow. A name that is too long is cut off.
class HeroButton : public QAbstractButton {
    Q_OBJECT

public:
    explicit HeroButton(QWidget* parent = nullptr);

    [[nodiscard]] const QString& name() const { return name_; }
    void setName(const QString& name);
    /// Down for a list, in large type; right for a way to the hero.
    void setArrow(Qt::ArrowType arrow) { arrow_ = arrow; }

    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    [[nodiscard]] bool hitButton(const QPoint& place) const override;
    void paintEvent(QPaintEvent* event) override;

private:
    [[nodiscard]] QFont nameFont() const;
    /// The name and the arrow.
    [[nodiscard]] QRect filledRect() const;

    QString name_;
    Qt::ArrowType arrow_ = Qt::DownArrow;
};

} // namespace alea::gui
