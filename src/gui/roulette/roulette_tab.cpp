#include "gui/roulette/roulette_tab.h"

#include "app/common/context.h"
#include "app/common/motion.h"
#include "app/roulette/wheel_tables.h"
#include "gui/common/controls/navigation.h"
#include "gui/common/look/roles.h"
#include "gui/roulette/game_options.h"
#include "gui/roulette/game_panel.h"
#include "gui/roulette/named_panel.h"
#include "gui/roulette/opened_panel.h"
#include "gui/roulette/spin_options.h"
#include "ui_roulette_tab.h"

#include <QAbstractButton>
#include <QKeyEvent>
#include <QPainter>
#include <QTimer>

#include <array>

namespace alea::gui {
namespace {

constexpr QLatin1String kJustSpinKey("roulette/justSpin");
/// In the order of the form's choices.
constexpr std::array<double, app::kSpinLengthRange.max + 1> kSpinSeconds{0, 1.8, 4.2, 9};

std::vector<WheelMark> marksOf(const app::GameController& controller) {
    using roulette::Bidder;
    std::vector<WheelMark> marks;
    const auto [human, house] = controller.shownBids();
    if (human) {
        marks.push_back({*human, Bidder::Human});
    }
    if (house) {
        marks.push_back({*house, Bidder::House});
    }
    return marks;
}

/// The colours that streaming software offers to key out. Invalid for the theme's.
QColor keyColourOf(roulette::Backdrop backdrop) {
    return std::array<QColor, 4>{QColor(), Qt::green, Qt::blue, Qt::magenta}.at(
        static_cast<std::size_t>(backdrop));
}

} // namespace

RouletteTab::RouletteTab(app::Context& context, QWidget* parent)
    : Tab(parent), context_(context), controllers_(context),
      // Among the user's entries, the phrase could be the start of a name.
      phrase_([this](const QWidget* focus) {
          return isJustSpinning() ? focus == ui_->wheel : isAncestorOf(focus);
      }),
      ui_(this) {
    forwardFocus(this, ui_->wheel);
    followLanguage(this, &RouletteTab::retranslate);
    addPanels();
    connectWheel();
    const bool justSpin = context.settings().value(kJustSpinKey).toBool();
    showPanel(justSpin ? static_cast<QWidget*>(namedPanel_.get()) : gamePanel_.get());
}

RouletteTab::~RouletteTab() {
    // An open editor commits as it goes away, when the other panels are gone already.
    controllers_.game.disconnect();
    controllers_.named.disconnect();
}

QList<QAction*> RouletteTab::editActions() const {
    return namedPanel_->editActions();
}

HelpTopic RouletteTab::helpTopic() const {
    return isJustSpinning() ? HelpTopic::JustSpin : HelpTopic::Game;
}

bool RouletteTab::openDropped(const QString& path) {
    if (!isJustSpinning()) {
        return false;
    }
    namedPanel_->openList(path);
    return true;
}

void RouletteTab::settle() {
    spinner().land();
    showWheel();
}

bool RouletteTab::setStaged(bool staged) {
    if (std::exchange(isStaged_, staged) != staged) {
        arrange();
        ui_->wheel->setFocus();
    }
    return true;
}

void RouletteTab::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    QWidget* focus = focusWidget();
    const bool isEnter = key == Qt::Key_Return || key == Qt::Key_Enter;
    const bool isOnTable =
        focus == ui_->wheel || (focus != nullptr && focus->inherits("alea::gui::BidGrid"));
    const bool isPlaying = showsGame();
    if (event->isAutoRepeat()) {
        event->ignore();
    } else if (auto* button = qobject_cast<QAbstractButton*>(focus); button != nullptr && isEnter) {
        button->click();
    } else if (isOnTable && (isEnter || key == Qt::Key_Space)) {
        if (!isPlaying || !gamePanel_->pickTyped()) {
            ui_->wheel->push();
        }
    } else if (isPlaying && key >= Qt::Key_0 && key <= Qt::Key_9) {
        gamePanel_->typeDigit(event->text());
    } else {
        Tab::keyPressEvent(event);
    }
}

void RouletteTab::addPanels() {
    gamePanel_ = std::make_unique<GamePanel>(controllers_.game);
    gameOptions_ = std::make_unique<GameOptions>(controllers_.game, context_.settings(),
                                                 [this] { return gamePanel_->wantedSize(); });
    namedPanel_ =
        std::make_unique<NamedPanel>(controllers_.named, [this](const std::vector<int>& weights) {
            auto played = controllers_.game.playWeights(weights);
            if (played) {
                showPanel(gamePanel_.get());
            }
            return played;
        });
    spinOptions_ = std::make_unique<SpinOptions>(controllers_.named);
    ui_->panels->addWidget(gamePanel_.get());
    ui_->panels->addWidget(namedPanel_.get());
    ui_->wheelSide->addWidget(gameOptions_.get());
    ui_->wheelSide->addWidget(spinOptions_.get());
    placeInTabOrder(ui_->panels, ui_->wheel);
    placeInTabOrder(gameOptions_.get(), ui_->panels);
    placeInTabOrder(spinOptions_.get(), gameOptions_.get());

    const auto focusWheel = [this] { ui_->wheel->setFocus(); };
    connect(gamePanel_.get(), &GamePanel::finished, this, focusWheel);
    connect(namedPanel_.get(), &NamedPanel::finished, this, focusWheel);
    // Queued, or the Enter that started the game would go on to spin it.
    connect(gameOptions_.get(), &GameOptions::finished, this, focusWheel, Qt::QueuedConnection);
    connect(gamePanel_.get(), &GamePanel::openRequested, this, &RouletteTab::openGame);
    connect(&phrase_, &PhraseListener::heard, this, &RouletteTab::openGame);
    connect(gameOptions_.get(), &GameOptions::editRequested, this, [this] {
        openGame();
        openedPanel_->editFirstWeight();
    });
    connect(ui_->mode, &SegmentedControl::chosen, this, [this](int index) {
        showPanel(index == 1 ? static_cast<QWidget*>(namedPanel_.get()) : gamePanel_.get());
    });
}

void RouletteTab::connectWheel() {
    connect(&controllers_.game, &app::Spinner::changed, this, &RouletteTab::showWheel);
    connect(&controllers_.named, &app::Spinner::changed, this, &RouletteTab::showWheel);
    connect(namedPanel_.get(), &NamedPanel::spinRequested, ui_->wheel, &WheelView::push);
    connect(gamePanel_.get(), &GamePanel::spinRequested, ui_->wheel, &WheelView::push);
    connect(gamePanel_.get(), &GamePanel::refreshed, this, &RouletteTab::showStage);
    connect(ui_->wheel, &WheelView::picked, gamePanel_.get(), &GamePanel::pick);
    connect(ui_->wheel, &WheelView::spinRequested, this, [this](std::optional<double> flick) {
        if (spinner().checkReady()) {
            ui_->wheel->spinTo(shownRay(spinner().spin()), flick);
        } else {
            showWheel();
        }
    });
    connect(ui_->wheel, &WheelView::landed, this, [this] { spinner().land(); });

    const auto useLength = [this] {
        const int length = std::max(ui_->spinLength->currentIndex(), 0);
        ui_->wheel->setSpinSeconds(kSpinSeconds.at(static_cast<std::size_t>(length)));
    };
    RouletteTab::followMotion();
    useLength();
    // A click leaves the keys with the wheel.
    ui_->spinLength->setFocusPolicy(Qt::TabFocus);
    connect(ui_->spinLength, &QComboBox::currentIndexChanged, this, [this, useLength](int length) {
        context_.settings().setValue(app::kSpinLengthKey, length);
        settle();
        useLength();
    });
}

void RouletteTab::followMotion() {
    ui_->spinLength->setCurrentIndex(app::spinLength(context_.settings()));
}

void RouletteTab::retranslate() {
    //: The roulette with bids, as against "Just spin".
    ui_->mode->setLabels({tr("Game"), tr("Just spin")});
}

bool RouletteTab::isJustSpinning() const {
    return namedPanel_ && ui_->panels->currentWidget() == namedPanel_.get();
}

bool RouletteTab::showsGame() const {
    return ui_->panels->currentWidget() == gamePanel_.get();
}

app::Spinner& RouletteTab::spinner() {
    return isJustSpinning() ? static_cast<app::Spinner&>(controllers_.named) : controllers_.game;
}

void RouletteTab::showPanel(QWidget* panel) {
    spinner().land();
    ui_->panels->setCurrentWidget(panel);
    // A stack would otherwise keep room for the pages that it hides.
    for (int index = 0; index < ui_->panels->count(); ++index) {
        QWidget* page = ui_->panels->widget(index);
        const auto policy = page == panel ? QSizePolicy::Preferred : QSizePolicy::Ignored;
        page->setSizePolicy(policy, policy);
    }
    ui_->mode->setCurrent(isJustSpinning() ? 1 : 0);
    arrange();

    context_.settings().setValue(kJustSpinKey, isJustSpinning());
    ui_->wheel->setFocus();
    showWheel();
}

void RouletteTab::arrange() {
    const bool isOpened = ui_->panels->currentWidget() == openedPanel_.get();
    // The opened game and the teams are results that the room wants to see.
    ui_->panels->setVisible(!isStaged_ || isOpened ||
                            (isJustSpinning() && namedPanel_->showsTeams()));
    ui_->mode->setVisible(!isStaged_);
    ui_->spinLengthLabel->setVisible(!isStaged_ && !isOpened);
    ui_->spinLength->setVisible(!isStaged_ && !isOpened);
    gameOptions_->setVisible(!isStaged_ && !isJustSpinning() && !isOpened);
    spinOptions_->setVisible(!isStaged_ && isJustSpinning());
    // The opened wheel gives way to its table and charts.
    ui_->sides->setStretch(0, isOpened ? 4 : 11);
    showStage();
}

void RouletteTab::openGame() {
    constexpr int kRevealMilliseconds = 2000;
    const bool wasVeiled = controllers_.game.isVeiled();
    controllers_.game.liftVeil();
    if (wasVeiled && ui_->wheel->pose().reveal < 1) {
        // The slices move at full size, before the table gives the answer away.
        QTimer::singleShot(kRevealMilliseconds, this, [this] {
            if (isVisible() && showsGame() && !controllers_.game.isVeiled() &&
                !ui_->wheel->isSpinning()) {
                openGame();
            }
        });
        return;
    }
    if (!openedPanel_) {
        openedPanel_ = std::make_unique<OpenedPanel>(controllers_.opened);
        ui_->panels->addWidget(openedPanel_.get());
        placeInTabOrder(openedPanel_.get(), ui_->wheel);
        connect(openedPanel_.get(), &OpenedPanel::closeRequested, this,
                [this] { showPanel(gamePanel_.get()); });
    }
    showPanel(openedPanel_.get());
    openedPanel_->setFocus();
}

int RouletteTab::shownRay(int ray) {
    return !isJustSpinning() && controllers_.game.isVeiled() ? spinner().wheel().entryAt(ray) : ray;
}

void RouletteTab::showWheel() {
    const app::GameController& game = controllers_.game;
    const bool isNamed = isJustSpinning();
    ui_->wheel->setFace(isNamed           ? faceOf(spinner().wheel(), controllers_.named.current())
                        : game.isVeiled() ? veiledFace(game.wheel().size())
                                          : WheelFace{game.wheel(), {}});
    ui_->wheel->setMarks(isNamed ? std::vector<WheelMark>() : marksOf(game));
    ui_->wheel->setTakesBids(!isNamed && !game.game().humanBid());
    setDimmed(ui_->wheel, isNamed && controllers_.named.current().draft);
    if (!spinner().isSpinning()) {
        const auto ray = spinner().winningRay();
        ui_->wheel->rest(ray ? std::optional(shownRay(*ray)) : std::nullopt);
    }
    showStage();
}

void RouletteTab::showStage() {
    Banner banner;
    QColor keyColour;
    if (isStaged_ && isJustSpinning()) {
        const app::NamedWheels& named = controllers_.named;
        const auto ready = named.checkReady();
        banner = {app::WheelTables::inLine(named.winners()),
                  ready ? QString() : app::toText(ready.error())};
        keyColour = keyColourOf(named.current().choices.backdrop);
    } else if (isStaged_ && showsGame()) {
        banner = gamePanel_->banner();
    }
    if (keyColour != ui_->wheel->pose().keyColour) {
        update();
    }
    ui_->wheel->setStage(banner, keyColour);
}

void RouletteTab::paintEvent(QPaintEvent* /*event*/) {
    if (const QColor& keyColour = ui_->wheel->pose().keyColour; keyColour.isValid()) {
        QPainter(this).fillRect(rect(), keyColour);
    }
}

} // namespace alea::gui
