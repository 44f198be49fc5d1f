#include "app/sheet/portrait.h"

#include <QBuffer>
#include <QImageReader>
#include <QPainter>

namespace alea::app {
namespace {

/// Sharp in the header at 200% scale, and on paper.
constexpr int kPortraitSide = 256;
constexpr int kPortraitQuality = 82;
constexpr std::int64_t kMostMegapixels = 40;

constexpr Template kNoPicture{
    "portrait", QT_TRANSLATE_NOOP("portrait", "The portrait was left out: it is no JPEG or PNG "
                                              "picture, or a damaged one.")};
constexpr Template kHugePicture{
    "portrait", QT_TRANSLATE_NOOP("portrait", "The portrait was left out: it has more than %1 "
                                              "million pixels.")};

/// The square at the top of the picture, where a standing figure has its face.
Result<QImage> readPortrait(std::string_view bytes) {
    QByteArray data = QByteArray::fromRawData(bytes.data(), static_cast<qsizetype>(bytes.size()));
    QBuffer buffer(&data);
    QImageReader reader(&buffer);
    reader.setAutoTransform(true);
    // Other formats, such as SVG, can name further files.
    if (reader.format() != "jpeg" && reader.format() != "png") {
        return refuse(kNoPicture);
    }
    const QSize size = reader.size();
    if (std::int64_t{size.width()} * size.height() > kMostMegapixels * 1'000'000) {
        return refuse(kHugePicture, {kMostMegapixels});
    }
    const QImage image = reader.read();
    if (image.isNull()) {
        return refuse(kNoPicture);
    }
    const int side = std::min(image.width(), image.height());
    const QImage square = image.copy((image.width() - side) / 2, 0, side, side);
    return side <= kPortraitSide ? square
                                 : square.scaled(kPortraitSide, kPortraitSide, Qt::KeepAspectRatio,
                                                 Qt::SmoothTransformation);
}

} // namespace

Result<std::string> shrinkPortrait(std::string_view bytes) {
    const Result<QImage> image = readPortrait(bytes);
    if (!image) {
        return std::unexpected(image.error());
    }
    // A JPEG has no transparency, and would show black for it.
    QImage opaque(image->size(), QImage::Format_RGB32);
    opaque.fill(Qt::white);
    QPainter(&opaque).drawImage(0, 0, *image);
    QBuffer buffer;
    if (!opaque.save(&buffer, "JPEG", kPortraitQuality)) {
        return refuse(kNoPicture);
    }
    return buffer.data().toStdString();
}

QImage portraitImage(std::string_view bytes) {
    return bytes.empty() ? QImage() : readPortrait(bytes).value_or(QImage());
}

} // namespace alea::app
