#pragma once

#include "engine/text/message.h"

#include <QCoreApplication>

class QImage;
class QWidget;

namespace alea::gui {

/// How every tab asks for and encodes an exported file.
class FileExport {
    Q_DECLARE_TR_FUNCTIONS(FileExport)

public:
    enum class Kind { Csv, Png, Svg };

    /// Empty if the user cancels.
    [[nodiscard]] static QString choosePath(QWidget* parent, const QString& name, Kind kind);
    [[nodiscard]] static std::string csvBytes(std::string csv);
    [[nodiscard]] static std::string pngBytes(const QImage& image);

    /// These ask and write at once, which suits what is small. Cancelling is no failure.
    [[nodiscard]] static Result<void> table(QWidget* parent, const QString& name,
                                            const std::string& csv);
    [[nodiscard]] static Result<void> picture(QWidget* parent, const QString& name,
                                              const QImage& image);
};

} // namespace alea::gui
