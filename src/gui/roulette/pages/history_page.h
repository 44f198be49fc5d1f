#pragma once

#include "app/roulette/named_wheels.h"
#include "gui/common/controls/data_table.h"
#include "gui/common/look/when_changed.h"

#include <QWidget>

namespace alea::gui {

/// The winners of the wheel in use, the newest first.
class HistoryPage : public QWidget {
    Q_OBJECT

public:
    explicit HistoryPage(app::NamedWheels& wheels);

private:
    void refresh();

    app::NamedWheels& wheels_;
    DataTableModel history_;
    Form<class Ui_HistoryPage> ui_;
};

} // namespace alea::gui
