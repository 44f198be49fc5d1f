#pragma once

#include "gui/common/look/when_changed.h"
#include "gui/roulette/wheel_chooser.h"

#include <QWidget>

namespace alea::app {
class ListImport;
}

namespace alea::gui {

/// "Just spin": the winner, the pages about the wheel in use, and the ways in for a list.
class NamedPanel : public QWidget {
    Q_OBJECT

public:
    NamedPanel(app::NamedWheels& wheels, WheelChooser::Play play);

    [[nodiscard]] QList<QAction*> editActions() const;
    [[nodiscard]] bool showsTeams() const;
    void openList(const QString& path);

signals:
    void spinRequested();
    /// A button has done its work, and the next key belongs to the wheel.
    void finished();

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    enum Page { Table, Text, History, Teams };

    void connectActions();
    void enableActions();
    void showPage(int page);
    void retranslate();

    void chooseList();
    /// A plain list becomes a new wheel at once, unless the user `wantsPreview`.
    void take(app::ListImport list, bool wantsPreview);

    app::NamedWheels& wheels_;
    Form<class Ui_NamedPanel> ui_;
};

} // namespace alea::gui
