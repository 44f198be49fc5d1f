#pragma once

#include "gui/common/tab.h"

namespace alea::gui {

class SheetTab : public Tab {
    Q_OBJECT

public:
    explicit SheetTab(app::Context& context, QWidget* parent = nullptr);

    /// Imports heroes from files that were dropped on the window or named on the command line.
    void importFiles(const QStringList& paths);
    /// Asks which files to import.
    void chooseFilesToImport();
};

} // namespace alea::gui
