#pragma once

#include "engine/text/message.h"

#include <QCoreApplication>

class QImage;
class QWidget;

namespace alea::gui {

/// Asks for a file and writes it at once, which suits what is small. Cancelling is no failure.
class FileExport {
    Q_DECLARE_TR_FUNCTIONS(FileExport)

public:
    [[nodiscard]] static Result<void> table(QWidget* parent, const QString& name,
                                            const std::string& csv);
    [[nodiscard]] static Result<void> picture(QWidget* parent, const QString& name,
                                              const QImage& image);
};

} // namespace alea::gui
