#include "gui/dice/dice_tab.h"

#include "app/dice/dice_controllers.h"
#include "app/dice/dice_text.h"
#include "gui/common/controls/navigation.h"
#include "gui/dice/experiment/experiment_page.h"
#include "gui/dice/export_menu.h"
#include "gui/dice/formula_shelf.h"
#include "gui/dice/odds/odds_page.h"
#include "gui/dice/program/program_page.h"
#include "gui/dice/program/program_shelf.h"
#include "gui/dice/sweep/sweep_page.h"
#include "ui_dice_tab.h"

#include <QApplication>
#include <QKeyEvent>

namespace alea::gui {

DiceTab::DiceTab(app::Context& context, QWidget* parent)
    : Tab(parent), ui_(this), controllers_(std::make_unique<app::DiceControllers>(context)),
      exportMenu_(new ExportMenu(*controllers_, this)),
      formulas_(new FormulaShelf(*controllers_, this)),
      programs_(new ProgramShelf(*controllers_, this)) {
    app::DiceController* dice = &controllers_->dice;
    ui_->inputs->setAutoFillBackground(false);
    ui_->inputs->attach(*dice);
    connect(ui_->inputs, &InputsPanel::programWanted, this,
            [this] { controllers_->openAsProgram(); });
    connectTopRow();
    connect(dice, &app::DiceController::changed, this, &DiceTab::followInputs);
    connect(ui_->results, &ResultsPanel::lessonClosed, dice, &app::DiceController::closeLesson);
    whenLooksChange(this, [this] {
        arrange();
        redraw();
    });
    followLanguage(this, &DiceTab::retranslate);
}

DiceTab::~DiceTab() = default;

QList<QAction*> DiceTab::fileActions() const {
    return QList{ui_->setups->saveAction()} + formulas_->actions() + programs_->actions() +
           exportMenu_->fileActions();
}

QList<QAction*> DiceTab::editActions() const {
    return exportMenu_->copyActions();
}

HelpTopic DiceTab::helpTopic() const {
    constexpr std::array kTopics{HelpTopic::Odds, HelpTopic::Experiment, HelpTopic::Sweep,
                                 HelpTopic::Program};
    return kTopics.at(static_cast<std::size_t>(controllers_->dice.view().page));
}

bool DiceTab::openDropped(const QString& path) {
    controllers_->openProgramFile(path);
    return true;
}

bool DiceTab::setStaged(bool staged) {
    if (std::exchange(isStaged_, staged) != staged) {
        followInputs();
        arrange();
        directFocus();
        setFocus();
    }
    return true;
}

bool DiceTab::isWorking() const {
    return controllers_->isWorking();
}

void DiceTab::keyPressEvent(QKeyEvent* event) {
    switch (event->key()) {
    case Qt::Key_Escape:
        // With nothing to stop, it leaves the stage.
        event->setAccepted(isWorking());
        controllers_->stop();
        break;
    case Qt::Key_Return:
    case Qt::Key_Enter:
    case Qt::Key_Space:
        if (auto* button = qobject_cast<QAbstractButton*>(focusWidget())) {
            button->click();
        } else {
            page_->act();
        }
        break;
    default:
        event->setAccepted(isStaged_ && !showsProgram() && ui_->inputs->step(event->key()));
    }
}

void DiceTab::resizeEvent(QResizeEvent* /*event*/) {
    arrange();
}

void DiceTab::connectTopRow() {
    connect(ui_->pages, &SegmentedControl::chosen, this, [this](int page) {
        controllers_->dice.setPage(static_cast<app::DicePage>(page));
        if (!window()->testAttribute(Qt::WA_KeyboardFocusChange)) {
            setFocus();
        }
    });
    connect(ui_->setups, &SetupBar::finished, this, [this] { setFocus(); });
    app::Exporter* exporter = &controllers_->exporter;
    ui_->exportButton->setMenu(exportMenu_);
    connect(exporter, &app::Exporter::changed, this,
            [this, exporter] { ui_->exportWork->setState(exporter->progress(), false); });
    connect(ui_->exportWork, &WorkBar::stopRequested, exporter, &app::Exporter::stop);
    auto* newsTimer = new QTimer(this);
    newsTimer->setSingleShot(true);
    connect(newsTimer, &QTimer::timeout, ui_->exportNews, &QLabel::clear);
    connect(exportMenu_, &ExportMenu::done, this, [this, newsTimer](const QString& news) {
        constexpr std::chrono::seconds kNewsTime(3);
        ui_->exportNews->setText(news);
        newsTimer->start(kNewsTime);
    });
}

PagePanel* DiceTab::makePage(int index) {
    PagePanel* page = nullptr;
    switch (static_cast<app::DicePage>(index)) {
    case app::DicePage::Odds:
        page = new OddsPage(*controllers_, ui_->sideCard);
        break;
    case app::DicePage::Experiment:
        page = new ExperimentPage(*controllers_, ui_->sideCard);
        break;
    case app::DicePage::Sweep:
        page = new SweepPage(*controllers_, ui_->sideCard);
        break;
    case app::DicePage::Program:
        page = new ProgramPage(controllers_->programs().current, this);
        break;
    }
    if (showsProgram()) {
        ui_->body->addWidget(page, 1);
    } else {
        page->setContentsMargins(0, 0, ui_->scroller->gutter(), 0);
        ui_->sideColumn->addWidget(page, 1);
    }
    placeInTabOrder(page, ui_->inputs);
    connect(page, &PagePanel::changed, this, [this, page] {
        if (page == page_) {
            redraw();
        }
    });
    return page;
}

void DiceTab::followInputs() {
    const app::DiceController& dice = controllers_->dice;
    const int index = static_cast<int>(dice.view().page);
    PagePanel*& page = pages_.at(static_cast<std::size_t>(index));
    if (page == nullptr) {
        page = makePage(index);
    }
    if (PagePanel* before = std::exchange(page_, page); before != page) {
        const bool hadFocus = isAncestorOf(QApplication::focusWidget()) &&
                              !ui_->topRow->isAncestorOf(QApplication::focusWidget());
        if (before != nullptr) {
            before->hide();
        }
        ui_->pages->setCurrent(index);
        ui_->setups->setShelf(showsProgram() ? *programs_ : *formulas_);
        formulas_->actions().front()->setEnabled(!showsProgram());
        ui_->results->showCharts();
        arrange();
        page->show();
        redraw();
        directFocus();
        if (hadFocus && showsProgram()) {
            setFocus();
        }
    }
    ui_->results->setLesson(dice.lesson());
    if (isStaged_) {
        const auto caption = controllers_->caption();
        ui_->stageTitle->setText(app::DiceText::joined({caption.title, caption.formulas}));
    }
    showStaleness();
}

bool DiceTab::showsProgram() const {
    return controllers_->dice.view().page == app::DicePage::Program;
}

void DiceTab::directFocus() {
    QWidget* const shared = isStaged_ ? static_cast<QWidget*>(ui_->results) : ui_->inputs;
    forwardFocus(this, showsProgram() ? page_ : shared);
}

void DiceTab::redraw() {
    ui_->results->setFigures(page_->refresh(isWide_ ? Room::WideWindow : Room::Window));
    showStaleness();
}

void DiceTab::showStaleness() {
    ui_->results->setStale(page_->isStale());
    page_->showStale();
    exportMenu_->follow(*page_);
}

void DiceTab::arrange() {
    constexpr int kLinesOfWideWindow = 95;
    const int line = fontMetrics().height();
    ui_->sideCard->setFixedWidth(std::clamp(width() / 4, 22 * line, 30 * line));
    ui_->sideCard->setVisible((page_->setStaged(isStaged_) || !isStaged_) && !showsProgram());
    ui_->results->setVisible(!showsProgram());
    ui_->stageKeys->setVisible(!showsProgram());
    ui_->scroller->setVisible(!isStaged_);
    ui_->topRow->setVisible(!isStaged_);
    ui_->stageRow->setVisible(isStaged_);
    ui_->results->showButtons(!isStaged_);
    if (const bool isWide = width() >= kLinesOfWideWindow * line;
        std::exchange(isWide_, isWide) != isWide) {
        redraw();
    }
}

void DiceTab::retranslate() {
    //: The pages of the Dice tab. A sweep draws the odds while one number varies.
    ui_->pages->setLabels({tr("Odds"), tr("Experiment"), tr("Sweep"), tr("Program")});
    followInputs();
    redraw();
}

} // namespace alea::gui
