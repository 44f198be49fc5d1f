#include "gui/roulette/game_options.h"

#include "app/roulette/game_controller.h"
#include "engine/roulette/game_wheel.h"
#include "ui_game_options.h"

#include <QSettings>

#include <limits>

namespace alea::gui {
namespace {

constexpr QLatin1String kOptionsOpenKey("roulette/options");

/// A spin that lands must not wipe out what is half typed.
void showUnlessTyping(QLineEdit* field, const QString& text) {
    if (!field->hasFocus() || !field->isModified()) {
        field->setText(text);
        field->setCursorPosition(0);
    }
}

} // namespace

GameOptions::GameOptions(app::GameController& controller, QSettings& settings,
                         std::function<int()> wantedSize)
    : controller_(controller), ui_(this) {
    ui_->fold->setChecked(settings.value(kOptionsOpenKey).toBool());
    ui_->fold->setContent(ui_->more);
    followLanguage(this, &GameOptions::retranslate);
    refresh();

    connect(&controller, &app::Spinner::changed, this, &GameOptions::refresh);
    connect(ui_->fold, &Fold::toggled, this,
            [&settings](bool open) { settings.setValue(kOptionsOpenKey, open); });
    connect(ui_->house, &SegmentedControl::chosen, this,
            [this](int index) { controller_.setHouse(static_cast<roulette::House>(index)); });
    connect(ui_->coach, &QCheckBox::clicked, &controller, &app::GameController::setCoaching);
    connect(ui_->hiddenWheel, &QCheckBox::clicked, &controller,
            &app::GameController::setHidesWheels);
    connect(ui_->hiddenWheel, &QCheckBox::clicked, this, &GameOptions::finished);
    connect(ui_->editWeights, &QPushButton::clicked, this, &GameOptions::editRequested);
    connect(ui_->seed, &QLineEdit::returnPressed, this, &GameOptions::playSeed);
    connect(ui_->dist, &QLineEdit::returnPressed, this, [this, wantedSize = std::move(wantedSize)] {
        if (ui_->problem->check(controller_.playDist(wantedSize(), ui_->dist->text().toStdString()),
                                ui_->dist)) {
            // What a friend has typed for a hidden wheel must not stay in sight.
            ui_->dist->setModified(false);
            refresh();
            emit finished();
        }
    });
}

void GameOptions::playSeed() {
    bool isNumber = false;
    const std::uint64_t seed = ui_->seed->text().toULongLong(&isNumber);
    if (isNumber) {
        controller_.playSeed(seed);
        emit finished();
        return;
    }
    ui_->problem->report(
        [] {
            return tr("A seed must be a whole number from 0 to %1.")
                .arg(std::numeric_limits<std::uint64_t>::max());
        },
        ui_->seed);
}

void GameOptions::retranslate() {
    //: The house that bids at random.
    const QString classic = tr("Classic");
    //: The house that plays perfectly.
    ui_->house->setLabels({classic, tr("Sharp")});
    //: In place of the dist of a hidden wheel.
    ui_->dist->setPlaceholderText(tr("hidden"));
    ui_->seed->setPlaceholderText(ui_->dist->placeholderText());
}

void GameOptions::refresh() {
    const roulette::Game& game = controller_.game();
    showUnlessTyping(ui_->dist, controller_.isVeiled()
                                    ? QString()
                                    : QString::fromStdString(roulette::distOf(game.wheel())));
    ui_->hiddenWheel->setChecked(controller_.hidesWheels());
    // The seed deals the wheel, so it would give it away.
    showUnlessTyping(ui_->seed, controller_.isVeiled() ? QString() : QString::number(game.seed()));
    ui_->editWeights->setEnabled(!controller_.isVeiled());
    ui_->house->setCurrent(static_cast<int>(game.house()));
    ui_->coach->setChecked(controller_.isCoaching());
    ui_->problem->withdraw();
}

} // namespace alea::gui
