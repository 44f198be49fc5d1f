#pragma once

#include "app/dice/exporter.h"
#include "app/dice/spreadsheet.h"

#include <QMenu>

namespace alea::app {
class DiceController;
class SweepController;
} // namespace alea::app

namespace alea::gui {

/// Exports and copies what the tab shows: the sweep while that is active, or else the report.
class ExportMenu : public QMenu {
    Q_OBJECT

public:
    /// `picture` draws what is shown.
    ExportMenu(const app::DiceController& dice, const app::SweepController& sweep,
               app::Exporter& exporter, std::function<QImage()> picture, QWidget* parent);

    [[nodiscard]] QList<QAction*> fileActions() const { return {csv_, png_}; }
    [[nodiscard]] QList<QAction*> copyActions() const {
        return {copyTable_, copyStatistics_, copyPicture_};
    }

signals:
    /// A word to show for a moment, since an export leaves no other trace.
    void done(const QString& news);

private:
    void exportCsv();
    void exportPng();
    void refresh();
    void retranslate();
    [[nodiscard]] app::Exporter::Maker table(app::TableFormat format) const;
    [[nodiscard]] QString suggestedName() const;

    const app::DiceController& dice_;
    const app::SweepController& sweep_;
    app::Exporter& exporter_;
    std::function<QImage()> picture_;
    QAction* csv_;
    QAction* png_;
    QAction* copyTable_;
    QAction* copyStatistics_;
    QAction* copyPicture_;
};

} // namespace alea::gui
