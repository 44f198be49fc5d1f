#pragma once

#include <QLabel>

namespace alea::gui {

/// Wraps plain text into `box`, as large as fits between the two sizes in pixels. What does not fit
/// at the smallest is cut off with an ellipsis.
void drawFitted(QPainter& painter, const QRectF& box, const QString& text, Qt::Alignment alignment,
                int smallest, int largest);

/// A label whose text suits its room, so that no text ever moves what stands around it.
class FittedLabel : public QLabel {
    Q_OBJECT
    /// The height that it asks for, in lines of its font.
    Q_PROPERTY(int lines MEMBER lines_)
    /// Whether the text may become larger than its font, where there is more room.
    Q_PROPERTY(bool grows MEMBER grows_)

public:
    explicit FittedLabel(QWidget* parent = nullptr);

    void setLines(int lines) { lines_ = lines; }
    void setGrows(bool grows) { grows_ = grows; }

    [[nodiscard]] QSize sizeHint() const override { return minimumSizeHint(); }
    [[nodiscard]] QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    int lines_ = 1;
    bool grows_ = false;
};

} // namespace alea::gui
