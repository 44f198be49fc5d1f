#include "gui/roulette/file_export.h"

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

Result<void> FileExport::table(QWidget* parent, const QString& name, const std::string& csv) {
    // Without a BOM, Excel garbles the accents in names.
    const std::string bytes = "\uFEFF" + csv;
    return writeChosen(
        chooseFileToSave(parent, tr("Export the table"), name, "csv", tr("Tables (*.csv)")), bytes);
}

Result<void> FileExport::picture(QWidget* parent, const QString& name, const QImage& image) {
    QBuffer buffer;
    image.save(&buffer, "PNG");
    return writeChosen(
        chooseFileToSave(parent, tr("Export the picture"), name, "png", tr("Pictures (*.png)")),
        buffer.data().toStdString());
}

} // namespace alea::gui
