#pragma once

#include "app/dice/headline.h"

#include <QWidget>

namespace alea::gui {

/// Paints a headline. Its height depends on the number of tiles alone, so no chart jumps.
class HeadlineView : public QWidget {
    Q_OBJECT

public:
    explicit HeadlineView(QWidget* parent = nullptr);

    void setHeadline(app::Headline headline);

    [[nodiscard]] QSize sizeHint() const override;

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void paintOne(QPainter& painter, const app::Headline::Tile& tile) const;
    void paintSeveral(QPainter& painter) const;
    /// The first line, which gives way to the key only where both fit.
    void paintTitle(QPainter& painter, const QRect& line, const QString& title) const;
    [[nodiscard]] int tilePitch() const;
    [[nodiscard]] QFont figureFont(double scale) const;

    app::Headline headline_;
};

} // namespace alea::gui
