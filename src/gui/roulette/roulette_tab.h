#pragma once

#include "app/roulette/roulette_controllers.h"
#include "gui/common/look/when_changed.h"
#include "gui/common/tab.h"
#include "gui/roulette/phrase_listener.h"

#include <memory>

namespace alea::gui {

class GameOptions;
class GamePanel;
class NamedPanel;
class OpenedPanel;
class SpinOptions;

/// One wheel, and behind a switch either the game or the user's own entries.
class RouletteTab : public Tab {
    Q_OBJECT

public:
    explicit RouletteTab(app::Context& context, QWidget* parent = nullptr);
    ~RouletteTab() override;

    [[nodiscard]] QList<QAction*> editActions() const override;
    [[nodiscard]] HelpTopic helpTopic() const override;
    bool openDropped(const QString& path) override;
    void settle() override;
    bool setStaged(bool staged) override;
    void followMotion() override;

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void addPanels();
    void connectWheel();
    void retranslate();

    [[nodiscard]] bool isJustSpinning() const;
    [[nodiscard]] bool showsGame() const;
    [[nodiscard]] app::Spinner& spinner();
    void showPanel(QWidget* panel);
    void arrange();
    void openGame();
    /// The ray of the wheel on screen, which a veil makes the number itself.
    [[nodiscard]] int shownRay(int ray);
    void showWheel();
    void showStage();

    app::Context& context_;
    app::RouletteControllers controllers_;
    PhraseListener phrase_;
    Form<class Ui_RouletteTab> ui_;
    // These hold on to the controllers above, so they must go before them.
    std::unique_ptr<GamePanel> gamePanel_;
    std::unique_ptr<GameOptions> gameOptions_;
    std::unique_ptr<NamedPanel> namedPanel_;
    std::unique_ptr<SpinOptions> spinOptions_;
    /// Made on first use, since its charts would slow the start.
    std::unique_ptr<OpenedPanel> openedPanel_;
    bool isStaged_ = false;
};

} // namespace alea::gui
