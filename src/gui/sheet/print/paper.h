#pragma once

#include <QCoreApplication>
#include <QPainter>

class QPagedPaintDevice;

namespace alea::gui {

/// Numbered pages to write on from top to bottom. Lengths are in units, of which an upright page
/// is 186 wide: millimetres on A4.
class Paper {
    Q_DECLARE_TR_FUNCTIONS(alea::gui::Paper)

public:
    // Paper is white in every theme, and may be printed without colour.
    static constexpr QColor kInk{0, 0, 0};
    static constexpr QColor kFaintInk{95, 95, 95};
    static constexpr QColor kRuleInk{200, 200, 200};
    static constexpr QColor kShadeInk{221, 228, 238};
    static constexpr double kRowHeight = 3.9;
    static constexpr double kBodySize = 2.5;

    struct Type {
        double size;
        bool bold;
        QColor ink;
    };
    static constexpr Type kBody{kBodySize, false, kInk};
    static constexpr Type kBold{kBodySize, true, kInk};
    static constexpr Type kSmall{2.2, false, kFaintInk};
    static constexpr Type kHeading{3.1, true, kInk};
    static constexpr Type kTitle{6, true, kInk};

    /// `name` stands at the foot of each page.
    Paper(QPagedPaintDevice& device, QString name);

    /// False if the device takes no pages.
    [[nodiscard]] bool isOpen() const { return painter_.isActive(); }
    bool finish() { return painter_.end(); }

    [[nodiscard]] double width() const { return width_; }
    /// Where the written part of the page ends, and how much is free below it.
    [[nodiscard]] double y() const { return y_; }
    [[nodiscard]] double room() const { return bottom_ - y_; }
    void advance(double height) { y_ += height; }
    void turnPage();

    /// One line, which is set smaller if it is too long for its box.
    void write(const QRectF& box, Qt::Alignment alignment, const QString& text, Type type);
    /// The height of a row for a text that wraps, up to a few lines.
    [[nodiscard]] double rowHeight(const QString& text, double width, Type type = kBody);
    void wrap(const QRectF& box, const QString& text, Type type = kBody);
    /// Any amount of text across the page, and on over further pages.
    void paragraph(const QString& text);
    /// Along the lower edge of `box`.
    void underline(const QRectF& box, const QColor& ink, double thickness);
    void shade(const QRectF& box);
    void frame(const QRectF& box);
    void picture(const QRectF& box, const QImage& image);

private:
    [[nodiscard]] QRectF onDevice(const QRectF& box) const;
    [[nodiscard]] QRectF textBox(const QRectF& box) const;
    void use(const Type& type);
    void writeFooter();

    QPagedPaintDevice& device_;
    QPainter painter_;
    QString name_;
    /// Device pixels in a unit.
    double unit_;
    double width_;
    double bottom_;
    double y_ = 0;
    int page_ = 1;
};

} // namespace alea::gui
