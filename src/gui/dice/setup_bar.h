#pragma once

#include "engine/internal/dice/scenario.h"
#include "gui/common/look/when_changed.h"

#include <QMenu>

namespace alea::app {
class DiceController;
class SavedSetups;
} // namespace alea::app

namespace alea::gui {

/// The menus of examples and of saved setups.
class SetupBar : public QWidget {
    Q_OBJECT

public:
    explicit SetupBar(QWidget* parent = nullptr);

    void attach(app::DiceController& dice, app::SavedSetups& saved);

    /// Asks for a name in place of the buttons, and saves the formulas under it.
    [[nodiscard]] QAction* saveAction() { return &saveAction_; }

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void fillExamples();
    void fillSaved();
    void addWayBack(QMenu& menu);
    void setNaming(bool naming);
    void save();
    void remove(const std::string& name);
    void retranslate();

    Form<class Ui_SetupBar> ui_;
    app::DiceController* dice_ = nullptr;
    app::SavedSetups* saved_ = nullptr;
    QAction saveAction_;
    QMenu examplesMenu_;
    QMenu savedMenu_;
    QMenu deleteMenu_;
};

} // namespace alea::gui
