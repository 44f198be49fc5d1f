#include "gui/roulette/game_panel.h"

#include "app/roulette/game_controller.h"
#include "app/roulette/game_text.h"
#include "engine/roulette/game_wheel.h"
#include "gui/common/look/roles.h"
#include "gui/roulette/bid_mark.h"
#include "gui/roulette/game_record.h"
#include "ui_game_panel.h"

namespace alea::gui {

using app::GameText;

GamePanel::GamePanel(app::GameController& controller) : controller_(controller), ui_(this) {
    ui_->size->leaveRefusalsToOwner();
    ui_->size->setKeyboardTracking(false);
    ui_->size->setLimits(roulette::kGameSizes);
    ui_->column->addWidget(new GameRecord(controller, ui_->recordPart), 5);
    ui_->column->setStretchFactor(ui_->scoreCard, 4);
    // A refusal takes the prompt's place, so that the bids stay under the mouse.
    ui_->bidProblem->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    const auto followLooks = [this] {
        QPalette palette;
        palette.setColor(QPalette::Link, bidderColour(roulette::Bidder::House));
        ui_->houseScore->setPalette(palette);
    };
    followLooks();
    whenLooksChange(this, followLooks);
    followLanguage(this, &GamePanel::refresh);
    connectControls();
}

int GamePanel::wantedSize() const {
    return ui_->size->value();
}

void GamePanel::typeDigit(const QString& digit) {
    hasTyped_ = !isVisible();
    if (isVisible()) {
        ui_->bids->setFocus();
    }
    ui_->bids->keyboardSearch(digit);
    emit refreshed();
}

bool GamePanel::pickTyped() {
    const auto number = ui_->bids->bids().numberAt(ui_->bids->currentIndex());
    const bool picks = std::exchange(hasTyped_, false) && number;
    if (picks) {
        pick(*number);
    }
    return picks;
}

void GamePanel::pick(int number) {
    // The round that is being spun is still on show, so this is no bid in the next.
    if (controller_.isSpinning()) {
        controller_.land();
    } else if (!ui_->bidProblem->check(controller_.bid(number))) {
        ui_->bidProblem->setFixedHeight(ui_->prompt->sizeHint().height());
        ui_->prompt->hide();
        emit refreshed();
    }
}

Banner GamePanel::banner() const {
    const QString score = tr("Your score: %1").arg(ui_->humanScore->text());
    if (hasTyped_) {
        return {{}, tr("Enter bids %1.").arg(ui_->bids->currentIndex().data().toString())};
    }
    if (controller_.heldRound()) {
        return {ui_->verdict->text(), score};
    }
    return {{},
            ui_->prompt->isHidden() ? ui_->bidProblem->text()
                                    : ui_->prompt->text() + "   " + score};
}

void GamePanel::connectControls() {
    connect(&controller_, &app::Spinner::changed, this, [this] {
        ui_->bidProblem->withdraw();
        ui_->prompt->show();
        refresh();
    });
    connect(ui_->size, &NumberBox::valueChanged, this, [this](int size) {
        // The wheel follows at once where nothing is lost by it, and a bad size is refused at once.
        const bool losesNothing = controller_.isUntouched() && controller_.isDealt();
        if (size != shownSize_ && (losesNothing || !roulette::kGameSizes.contains(size))) {
            startNewGame();
        } else {
            ui_->sizeProblem->withdraw();
        }
        setRole(ui_->newGame, size == shownSize_ ? Role::Plain : Role::Primary);
    });
    connect(ui_->size, &NumberBox::entered, this, [this] {
        if (wantedSize() != shownSize_) {
            startNewGame();
        }
    });
    connect(ui_->bids, &BidGrid::picked, this, &GamePanel::pick);
    connect(ui_->ring, &DistanceRing::picked, this, &GamePanel::pick);
    connect(ui_->spin, &QPushButton::clicked, this, &GamePanel::spinRequested);
    connect(ui_->bids, &BidGrid::pointedAt, this, &GamePanel::showRing);
    connect(ui_->openGame, &QPushButton::clicked, this, &GamePanel::openRequested);
    connect(ui_->newGame, &QPushButton::clicked, this, &GamePanel::startNewGame);
    connect(ui_->cashOut, &QPushButton::clicked, &controller_, &app::GameController::cashOut);
    connect(ui_->resume, &QPushButton::clicked, &controller_, &app::GameController::resume);
    for (const QPushButton* button : {ui_->newGame, ui_->cashOut, ui_->resume, ui_->spin}) {
        connect(button, &QPushButton::clicked, this, &GamePanel::finished);
    }
}

void GamePanel::startNewGame() {
    ui_->sizeProblem->check(controller_.newGame(wantedSize()), ui_->size);
}

void GamePanel::refresh() {
    const roulette::Game& game = controller_.game();
    if (std::exchange(shownSize_, game.wheel().size()) != game.wheel().size()) {
        ui_->size->setValue(shownSize_);
        setRole(ui_->newGame, Role::Plain);
    }
    ui_->prompt->setText(GameText::prompt(controller_));
    ui_->bids->setGame(controller_);
    ui_->humanScore->setText(app::signedText(game.score()));
    ui_->houseScore->setText(app::signedText(-game.score()));
    ui_->cashOut->setEnabled(!game.rounds().empty());
    showVerdict();
    showRing(std::nullopt);
    emit refreshed();
}

void GamePanel::showVerdict() {
    const auto show = [this](Role role, const QString& verdict, const QString& explanation) {
        setRole(ui_->verdict, role);
        ui_->verdict->setText(verdict);
        ui_->explanation->setText(explanation);
        ui_->ring->setAccessibleDescription(verdict + ' ' + explanation);
    };
    const auto toneOf = [](int points) {
        return points < 0 ? Role::BadHeading : Role::GoodHeading;
    };
    const auto& ended = controller_.endedGame();
    ui_->scorePages->setCurrentWidget(ended ? ui_->ended : ui_->scores);
    if (const auto round = controller_.playedRound()) {
        show(toneOf(round->points), GameText::verdict(*round),
             GameText::distances(shownSize_, *round));
    } else if (const auto winner = controller_.winner()) {
        show(Role::Heading, tr("%1 drawn, just for fun.").arg(*winner),
             tr("Pick a number to play for points."));
    } else if (controller_.isSpinning()) {
        show(Role::Heading, tr("Spinning…"), tr("Click the wheel to skip ahead."));
    } else if (ended) {
        show(toneOf(ended->game.score()), GameText::settlement(ended->game),
             tr("That game ended after %n rounds. A new one is ready.",
                "That game ended after one round. A new one is ready.",
                static_cast<int>(ended->game.rounds().size())));
    } else if (controller_.game().humanBid()) {
        show(Role::Heading, tr("The bids are in."),
             tr("Click or flick the wheel, or press Space."));
    } else {
        show(Role::Heading, tr("Place your bid."),
             controller_.isVeiled()
                 ? tr("The slices only look equal. Learn their weights from the draws.")
                 : tr("Wide slices are drawn more often."));
    }
}

void GamePanel::showRing(std::optional<int> pointedAt) {
    const roulette::Game& game = controller_.game();
    if (const auto* prospect = pointedAt ? ui_->bids->bids().prospectOf(*pointedAt) : nullptr) {
        RingState ring{shownSize_, pointedAt, prospect->houseBid};
        for (const int wins : prospect->wins) {
            ring.wins.push_back(static_cast<double>(wins) / prospect->replies);
        }
        ui_->ring->setState(std::move(ring));
    } else if (const auto round = controller_.heldRound()) {
        ui_->ring->setState({shownSize_, round->bids.human, round->bids.house, round->drawn});
    } else {
        ui_->ring->setState({shownSize_, game.humanBid(), game.houseBid()});
    }
}

} // namespace alea::gui
