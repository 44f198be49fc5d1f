#include "gui/sheet/print/paper.h"

#include <QPagedPaintDevice>
#include <QTextLayout>

#include <algorithm>

namespace alea::gui {
namespace {

constexpr double kUprightWidth = 186;
constexpr double kFooterHeight = 6;
constexpr double kPadding = 0.8;

QTextOption wrapping() {
    QTextOption option(Qt::AlignVCenter);
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    return option;
}

} // namespace

Paper::Paper(QPagedPaintDevice& device, QString name)
    : device_(device), painter_(&device), name_(std::move(name)),
      // A page on its side keeps the size of the type.
      unit_(std::min(device.width(), device.height()) / kUprightWidth),
      width_(device.width() / unit_), bottom_(device.height() / unit_ - kFooterHeight) {
    if (isOpen()) {
        writeFooter();
    }
}

void Paper::turnPage() {
    device_.newPage();
    ++page_;
    y_ = 0;
    writeFooter();
}

void Paper::write(const QRectF& box, Qt::Alignment alignment, const QString& text, Type type) {
    constexpr double kSmallestShare = 0.5;
    const QRectF inner = textBox(box);
    use(type);
    if (const double needed = painter_.fontMetrics().horizontalAdvance(text);
        needed > inner.width()) {
        type.size *= std::max(kSmallestShare, 0.97 * inner.width() / needed);
        use(type);
    }
    painter_.drawText(
        inner, static_cast<int>(alignment | Qt::AlignVCenter),
        painter_.fontMetrics().elidedText(text, Qt::ElideRight, qRound(inner.width())));
}

double Paper::rowHeight(const QString& text, double width, Type type) {
    constexpr int kMostRows = 4;
    use(type);
    const double needed =
        painter_.boundingRect(textBox({0, 0, width, kRowHeight}), text, wrapping()).height();
    return std::clamp(needed / unit_ + 0.4, kRowHeight, kMostRows * kRowHeight);
}

void Paper::wrap(const QRectF& box, const QString& text, Type type) {
    use(type);
    painter_.drawText(textBox(box), text, wrapping());
}

void Paper::paragraph(const QString& text) {
    use(kBody);
    QTextLayout layout(text, painter_.font(), &device_);
    layout.setTextOption(wrapping());
    layout.beginLayout();
    for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
        line.setLineWidth(textBox({0, 0, width_, kRowHeight}).width());
        if (room() < kRowHeight) {
            turnPage();
        }
        write({0, y_, width_, kRowHeight}, Qt::AlignLeft,
              text.sliced(line.textStart(), line.textLength()).simplified(), kBody);
        advance(kRowHeight);
    }
    layout.endLayout();
}

void Paper::underline(const QRectF& box, const QColor& ink, double thickness) {
    painter_.fillRect(onDevice({box.left(), box.bottom() - thickness / 2, box.width(), thickness}),
                      ink);
}

void Paper::shade(const QRectF& box) {
    painter_.fillRect(onDevice(box), kShadeInk);
}

void Paper::frame(const QRectF& box) {
    painter_.setPen(QPen(kFaintInk, 0.15 * unit_));
    painter_.drawRoundedRect(onDevice(box), 0.8 * unit_, 0.8 * unit_);
}

void Paper::picture(const QRectF& box, const QImage& image) {
    painter_.drawImage(onDevice(box), image);
}

QRectF Paper::onDevice(const QRectF& box) const {
    return {box.topLeft() * unit_, box.size() * unit_};
}

QRectF Paper::textBox(const QRectF& box) const {
    return onDevice(box.adjusted(kPadding, 0, -kPadding, 0));
}

void Paper::use(const Type& type) {
    QFont font = painter_.font();
    font.setPixelSize(qRound(type.size * unit_));
    font.setBold(type.bold);
    painter_.setFont(font);
    painter_.setPen(type.ink);
}

void Paper::writeFooter() {
    const QRectF line(0, bottom_ + 2, width_, kFooterHeight - 2);
    write(line.adjusted(0, 0, -width_ / 4, 0), Qt::AlignLeft, name_, kSmall);
    write(line, Qt::AlignRight, tr("Alea, page %1").arg(page_), kSmall);
}

} // namespace alea::gui
