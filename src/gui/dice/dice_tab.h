#pragma once

#include "gui/common/look/when_changed.h"
#include "gui/common/tab.h"

#include <array>
#include <memory>

namespace alea::app {
struct DiceControllers;
}

namespace alea::gui {

class ExportMenu;
class PagePanel;
class Shelf;

/// The odds of dice: it owns the controllers, and shows one page at a time beside shared inputs.
class DiceTab : public Tab {
    Q_OBJECT

public:
    explicit DiceTab(app::Context& context, QWidget* parent = nullptr);
    ~DiceTab() override;

    [[nodiscard]] QList<QAction*> fileActions() const override;
    [[nodiscard]] QList<QAction*> editActions() const override;
    [[nodiscard]] HelpTopic helpTopic() const override;
    bool openDropped(const QString& path) override;
    bool setStaged(bool staged) override;

    /// Whether an answer or an export is still on its way.
    [[nodiscard]] bool isWorking() const;

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void connectTopRow();
    [[nodiscard]] PagePanel* makePage(int index);
    void followInputs();
    [[nodiscard]] bool showsProgram() const;
    void directFocus();
    void redraw();
    void showStaleness();
    void arrange();
    void retranslate();

    Form<class Ui_DiceTab> ui_;
    std::unique_ptr<app::DiceControllers> controllers_;
    ExportMenu* exportMenu_;
    Shelf* formulas_;
    Shelf* programs_;
    /// In the order of app::DicePage. Each is made when it is first shown.
    std::array<PagePanel*, 4> pages_{};
    PagePanel* page_ = nullptr;
    bool isWide_ = false;
    bool isStaged_ = false;
};

} // namespace alea::gui
