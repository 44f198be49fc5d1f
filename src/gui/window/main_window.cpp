#include "gui/window/main_window.h"

#include "app/common/context.h"
#include "app/common/motion.h"
#include "gui/common/controls/dialogs.h"
#include "gui/dice/dice_tab.h"
#include "gui/roulette/roulette_tab.h"
#include "gui/sheet/sheet_tab.h"
#include "gui/window/about_dialog.h"
#include "gui/window/help_dialog.h"
#include "gui/window/screen_reader.h"
#include "ui_main_window.h"

#include <QCloseEvent>
#include <QFileInfo>
#include <QScreen>
#include <QTabBar>
#include <QWindow>

namespace alea::gui {
namespace {

constexpr QLatin1String kGeometryKey("window/geometry");
constexpr QLatin1String kPageKey("window/tab");
/// Every tab fits this at the normal size of text.
constexpr QSizeF kDesignSize(1024, 700);

} // namespace

std::optional<Page> pageNamed(const QString& name) {
    const auto* found =
        std::ranges::find_if(kPageNames, [&](const char* one) { return name == one; });
    if (found == kPageNames.end()) {
        return std::nullopt;
    }
    return static_cast<Page>(found - kPageNames.begin());
}

MainWindow::MainWindow(app::Context& context, std::optional<Page> page, const QString& language)
    : context_(context), appearance_(context.settings(), language), ui_(this) {
    describeToScreenReaders();
    ui_->notices->watch(context.notices());
    ui_->tabs->tabBar()->setExpanding(false);
    ui_->tabs->tabBar()->setAccessibleName(ui_->tabs->accessibleName());
    connectMenus();
    whenLanguageChanges(this, [this] {
        setLocale(QLocale());
        ui_->tabs->tabBar()->setAccessibleName(ui_->tabs->accessibleName());
    });

    // Queued, so that the file manager is not kept waiting while a preview is open.
    connect(&drops_, &FileDrops::dropped, this, &MainWindow::openDropped, Qt::QueuedConnection);
    connect(&appearance_, &Appearance::textSizeChosen, this, &MainWindow::makeRoomForText);

    const QSettings& settings = context.settings();
    restoreGeometry(settings.value(kGeometryKey).toByteArray());
    setWindowState(windowState() & ~Qt::WindowFullScreen);
    showPage(
        page.value_or(pageNamed(settings.value(kPageKey).toString()).value_or(Page::Roulette)));
    enterCurrentPage();
    connect(ui_->tabs, &QTabWidget::currentChanged, this, &MainWindow::enterCurrentPage);
}

MainWindow::~MainWindow() {
    // Removing the pages would otherwise announce each next one to a window that is half gone.
    ui_->tabs->disconnect(this);
}

void MainWindow::showPage(Page page) {
    ui_->tabs->setCurrentIndex(static_cast<int>(page));
}

void MainWindow::useLanguage(const QString& code) {
    appearance_.useLanguage(code, *ui_->languageMenu);
}

void MainWindow::importFiles(const QStringList& paths) {
    showSheet().importFiles(paths);
}

void MainWindow::connectMenus() {
    appearance_.fillMenus(ui_->languageMenu, ui_->themeMenu, ui_->textSizeMenu);
    const auto on = [this](QAction* action, auto handler) {
        connect(action, &QAction::triggered, this, handler);
    };
    on(ui_->importAction, [this] { showSheet().chooseFilesToImport(); });
    on(ui_->quitAction, [this] { close(); });
    on(ui_->rouletteAction, [this] { showPage(Page::Roulette); });
    on(ui_->diceAction, [this] { showPage(Page::Dice); });
    on(ui_->sheetAction, [this] { showPage(Page::Sheet); });
    on(ui_->fullScreenAction, [this](bool checked) { setPresenting(checked); });
    on(ui_->noMotionAction, [this](bool checked) {
        app::setMotion(context_.settings(), !checked);
        std::ranges::for_each(findChildren<Tab*>(), &Tab::followMotion);
    });
    connect(ui_->viewMenu, &QMenu::aboutToShow, this,
            [this] { ui_->noMotionAction->setChecked(!app::hasMotion(context_.settings())); });
    // Their keys work on the stage too, where the menus are hidden.
    addActions({ui_->rouletteAction, ui_->diceAction, ui_->sheetAction, ui_->fullScreenAction,
                ui_->helpAction, ui_->quitAction});
    on(ui_->helpAction, [this] { showHelp(); });
    on(ui_->aboutAction, [this] { showAbout(this); });
}

void MainWindow::enterCurrentPage() {
    if (current_ != nullptr) {
        current_->settle();
    }
    const auto page = static_cast<Page>(ui_->tabs->currentIndex());
    auto* area = static_cast<QScrollArea*>(ui_->tabs->currentWidget());
    if (area->widget() == nullptr) {
        area->setWidget(makeTab(page));
    }
    current_ = static_cast<Tab*>(area->widget());
    arrangeStage();
    if (!ui_->tabs->tabBar()->hasFocus() || !testAttribute(Qt::WA_KeyboardFocusChange)) {
        current_->setFocus();
    }
    context_.settings().setValue(kPageKey, kPageNames.at(static_cast<std::size_t>(page)));

    for (QAction* action : std::exchange(lentFileActions_, current_->fileActions())) {
        ui_->fileMenu->removeAction(action);
    }
    ui_->fileMenu->insertActions(ui_->fileMenu->actions().at(1), lentFileActions_);
    ui_->editMenu->clear();
    ui_->editMenu->addActions(current_->editActions());
    ui_->editMenu->menuAction()->setEnabled(!ui_->editMenu->isEmpty());
}

Tab* MainWindow::makeTab(Page page) {
    switch (page) {
    case Page::Roulette:
        return new RouletteTab(context_);
    case Page::Dice:
        return new DiceTab(context_);
    case Page::Sheet:
        return new SheetTab(context_);
    }
    Q_UNREACHABLE();
}

SheetTab& MainWindow::showSheet() {
    showPage(Page::Sheet);
    return static_cast<SheetTab&>(*current_);
}

void MainWindow::setPresenting(bool presenting) {
    setWindowState(windowState().setFlag(Qt::WindowFullScreen, presenting));
    const QSizeF room = screen()->size();
    const double fitting =
        std::min(room.width() / kDesignSize.width(), room.height() / kDesignSize.height());
    appearance_.setLeastTextScale(presenting ? fitting : 0);
    arrangeStage();
}

void MainWindow::arrangeStage() {
    const bool presenting = ui_->fullScreenAction->isChecked();
    const bool staged = current_->setStaged(presenting) && presenting;
    menuBar()->setVisible(!staged);
    ui_->tabs->tabBar()->setVisible(!staged);
}

void MainWindow::makeRoomForText(double scale) {
    if (scale > 1 && !isMaximized() && !isFullScreen()) {
        const QSize room = screen()->availableSize() - (frameSize() - size());
        resize(size().expandedTo((kDesignSize * scale).toSize().boundedTo(room)));
    }
}

void MainWindow::showHelp() {
    auto* help = findChild<HelpDialog*>({}, Qt::FindDirectChildrenOnly);
    if (help == nullptr) {
        help = new HelpDialog(this);
    }
    help->showTopic(current_->helpTopic());
}

void MainWindow::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape && ui_->fullScreenAction->isChecked()) {
        ui_->fullScreenAction->trigger();
    } else {
        QMainWindow::keyPressEvent(event);
    }
}

void MainWindow::closeEvent(QCloseEvent* event) {
    current_->settle();
    if (!context_.storage().flush() &&
        !confirm(this, tr("Some changes are not saved, and will be lost if you quit now."),
                 tr("Quit anyway"))) {
        event->ignore();
        return;
    }
    context_.settings().setValue(kGeometryKey, saveGeometry());
}

void MainWindow::showEvent(QShowEvent* event) {
    QMainWindow::showEvent(event);
    windowHandle()->installEventFilter(&drops_);
}

void MainWindow::openDropped(const QStringList& paths) {
    const QString suffix = QFileInfo(paths.front()).suffix().toLower();
    const bool areHeroes = paths.size() > 1 || QStringList{"alea", "json", "xml"}.contains(suffix);
    if (areHeroes || !current_->openDropped(paths.front())) {
        importFiles(paths);
    }
}

} // namespace alea::gui
