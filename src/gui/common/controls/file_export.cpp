#include "gui/common/controls/file_export.h"

#include "app/common/text.h"
#include "engine/io/file.h"
#include "gui/common/controls/dialogs.h"

#include <QBuffer>
#include <QImage>

namespace alea::gui {
namespace {

Result<void> writeChosen(const QString& path, std::string_view bytes) {
    return path.isEmpty() ? Result<void>() : io::replaceFile(app::toPath(path), bytes);
}

} // namespace

QString FileExport::choosePath(QWidget* parent, const QString& name, Kind kind) {
    if (kind == Kind::Csv) {
        return chooseFileToSave(parent, tr("Export the table"), name, "csv", tr("Tables (*.csv)"));
    }
    const bool isPng = kind == Kind::Png;
    return chooseFileToSave(parent, tr("Export the picture"), name, isPng ? "png" : "svg",
                            isPng ? tr("Pictures (*.png)") : tr("Drawings (*.svg)"));
}

std::string FileExport::csvBytes(std::string csv) {
    // Without a BOM, Excel garbles accents. A table that has none stays plain ASCII for scripts.
    if (std::ranges::any_of(csv, [](unsigned char byte) { return byte > 0x7F; })) {
        csv.insert(0, "\uFEFF");
    }
    return csv;
}

std::string FileExport::pngBytes(const QImage& image) {
    QBuffer buffer;
    image.save(&buffer, "PNG");
    return buffer.data().toStdString();
}

Result<void> FileExport::table(QWidget* parent, const QString& name, const std::string& csv) {
    return writeChosen(choosePath(parent, name, Kind::Csv), csvBytes(csv));
}

Result<void> FileExport::picture(QWidget* parent, const QString& name, const QImage& image) {
    return writeChosen(choosePath(parent, name, Kind::Png), pngBytes(image));
}

} // namespace alea::gui
