#pragma once

#include "gui/dice/results/figure.h"

#include <QWidget>

namespace alea::gui {

/// Figures under a title, laid out at 16:9 for export. It never appears on screen.
class Slide : public QWidget {
    Q_OBJECT

public:
    /// It takes `aside`, which may be null.
    Slide(const QString& title, const QString& formulas, const QList<Figure>& figures,
          QWidget* aside);

    /// 1920 by 1080 pixels.
    [[nodiscard]] QImage toImage();
    [[nodiscard]] QByteArray toSvg();
};

} // namespace alea::gui
