#pragma once

#include "app/roulette/entries_model.h"
#include "gui/common/look/when_changed.h"

#include <QWidget>

namespace alea::gui {

/// The entries as a table, with what can be done to them.
class EntriesPage : public QWidget {
    Q_OBJECT

public:
    explicit EntriesPage(app::NamedWheels& wheels);

signals:
    void pasteRequested();
    void openRequested();

private:
    void makeMenu();
    /// Complains if there are none.
    [[nodiscard]] std::vector<int> selectedRows();
    void chooseColour();
    void fitColumns();

    app::NamedWheels& wheels_;
    app::EntriesModel entries_;
    Form<class Ui_EntriesPage> ui_;
};

} // namespace alea::gui
