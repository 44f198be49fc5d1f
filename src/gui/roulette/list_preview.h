#pragma once

#include "app/roulette/list_import.h"
#include "app/roulette/named_wheels.h"
#include "gui/common/controls/data_table.h"
#include "gui/common/look/when_changed.h"

#include <QDialog>

namespace alea::gui {

/// Shows how a list was read, and lets the user correct that before any wheel changes.
class ListPreview : public QDialog {
    Q_OBJECT

public:
    ListPreview(app::ListImport list, app::NamedWheels& wheels, QWidget* parent);

private:
    void connectControls();
    void showGuess();
    void followControls();
    void showEntries();
    void finish(const Result<void>& taken);

    app::ListImport list_;
    app::NamedWheels& wheels_;
    DataTableModel entries_;
    Form<class Ui_ListPreview> ui_;
    /// What the items of the two boxes stand for.
    std::vector<std::vector<std::size_t>> nameChoices_;
    std::vector<std::pair<roulette::Chances, std::size_t>> chanceChoices_;
};

} // namespace alea::gui
