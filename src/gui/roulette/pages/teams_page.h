#pragma once

#include "app/roulette/named_wheels.h"
#include "gui/common/look/when_changed.h"

#include <QWidget>

namespace alea::gui {

/// Deals the entries into teams.
class TeamsPage : public QWidget {
    Q_OBJECT

public:
    explicit TeamsPage(app::NamedWheels& wheels);

private:
    void refresh();

    app::NamedWheels& wheels_;
    Form<class Ui_TeamsPage> ui_;
    /// The view is left alone, and keeps its place, while this stays the same.
    QString html_;
};

} // namespace alea::gui
