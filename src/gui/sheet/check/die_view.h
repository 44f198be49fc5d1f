#pragma once

#include <QWidget>

namespace alea::gui {

/// A d20 with its face, and beside it what the face did.
class DieView : public QWidget {
    Q_OBJECT

public:
    using QWidget::QWidget;

    void setDie(int face, bool overshoots, const QString& explanation);
    /// Rings a die that is about to be re-rolled.
    void setChosen(bool chosen);
    /// Greys an opponent's die, whose pass is no good news.
    void setMuted(bool muted);

    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    [[nodiscard]] int side() const;

    int face_ = 0;
    bool overshoots_ = false;
    bool chosen_ = false;
    bool muted_ = false;
    QString explanation_;
};

} // namespace alea::gui
