#pragma once

#include <QImage>
#include <QList>

namespace alea::gui {

/// Pictures of one sharpness side by side under a title, so that an export explains itself.
[[nodiscard]] QImage titledPicture(const QString& title, const QList<QImage>& parts);

} // namespace alea::gui
