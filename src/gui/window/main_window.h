#pragma once

#include "gui/common/look/when_changed.h"
#include "gui/window/appearance.h"
#include "gui/window/file_drops.h"

#include <QMainWindow>

#include <array>
#include <optional>

namespace alea::app {
class Context;
}

namespace alea::gui {

class SheetTab;
class Tab;

enum class Page { Roulette, Dice, Sheet };

/// A page's name in --tab and in the settings.
inline constexpr std::array kPageNames{"roulette", "dice", "sheet"};
[[nodiscard]] std::optional<Page> pageNamed(const QString& name);

/// The menus and the three tabs. It knows nothing of what happens inside a tab.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// Without a `page` or a `language`, those of the last run come back.
    explicit MainWindow(app::Context& context, std::optional<Page> page = {},
                        const QString& language = {});
    ~MainWindow() override;

    void showPage(Page page);
    /// For this run only.
    void useLanguage(const QString& code);
    void importFiles(const QStringList& paths);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    void connectMenus();
    void enterCurrentPage();
    [[nodiscard]] Tab* makeTab(Page page);
    [[nodiscard]] SheetTab& showSheet();
    void setPresenting(bool presenting);
    void arrangeStage();
    /// Grows with the size of text, as far as the screen allows.
    void makeRoomForText(double scale);
    void showHelp();
    void openDropped(const QStringList& paths);

    app::Context& context_;
    Appearance appearance_;
    Form<class Ui_MainWindow> ui_;
    FileDrops drops_;
    Tab* current_ = nullptr;
    /// What the current tab has lent to the File menu.
    QList<QAction*> lentFileActions_;
};

} // namespace alea::gui
