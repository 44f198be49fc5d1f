#pragma once

#include "engine/hero/hero.h"

#include <QAbstractButton>

namespace alea::gui {

/// The hero's portrait, or else the initials.
class PortraitView : public QAbstractButton {
    Q_OBJECT

public:
    explicit PortraitView(QWidget* parent = nullptr);

    void setHero(const hero::Hero& hero);

    [[nodiscard]] QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::string bytes_;
    QImage image_;
    /// The image at the size on the screen.
    QImage scaled_;
    QString initials_;
};

} // namespace alea::gui
