#pragma once

#include "gui/common/look/when_changed.h"
#include "gui/common/tab.h"

#include <memory>

namespace alea::app {
struct DiceControllers;
}

namespace alea::gui {

class ExportMenu;

/// The exact odds of dice: it owns the controllers, and lays out the panels that show them.
class DiceTab : public Tab {
    Q_OBJECT

public:
    explicit DiceTab(app::Context& context, QWidget* parent = nullptr);
    ~DiceTab() override;

    [[nodiscard]] QList<QAction*> fileActions() const override;
    [[nodiscard]] QList<QAction*> editActions() const override;

    /// Whether an answer or an export is still on its way.
    [[nodiscard]] bool isWorking() const;

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void connectFooter();
    void showSweep(bool shown);
    void showTables();
    void dimIfStale();
    void roll();
    void retranslate();

    Form<class Ui_DiceTab> ui_;
    std::unique_ptr<app::DiceControllers> controllers_;
    ExportMenu* exportMenu_;
    /// Until the user opens or closes a table, they open for a comparison if there is room.
    bool tablesChosen_ = false;
};

} // namespace alea::gui
