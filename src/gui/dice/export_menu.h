#pragma once

#include "gui/common/controls/file_export.h"
#include "gui/dice/page_panel.h"

#include <QMenu>

namespace alea::app {
struct DiceControllers;
}

namespace alea::gui {

class Slide;

/// Exports and copies what a page shows.
class ExportMenu : public QMenu {
    Q_OBJECT

public:
    ExportMenu(app::DiceControllers& controllers, QWidget* parent);

    /// Call it again whenever the page's result may have come or gone.
    void follow(PagePanel& page);

    [[nodiscard]] QList<QAction*> fileActions() const { return {png_, svg_, csv_}; }
    [[nodiscard]] QList<QAction*> copyActions() const {
        return {copyPicture_, copyTable_, copyStatistics_};
    }

signals:
    /// A word to show for a moment, since an export leaves no other trace.
    void done(const QString& news);

private:
    /// `bytes` are taken first, since the result may be gone when the dialog closes.
    void exportFile(FileExport::Kind kind, app::Exporter::Maker bytes);
    void exportCsv();
    void exportPng();
    void exportSvg();
    [[nodiscard]] Slide slide() const;
    void retranslate();

    app::DiceControllers& controllers_;
    PagePanel* page_ = nullptr;
    QAction* png_;
    QAction* svg_;
    QAction* csv_;
    QAction* copyPicture_;
    QAction* copyTable_;
    QAction* copyStatistics_;
};

} // namespace alea::gui
