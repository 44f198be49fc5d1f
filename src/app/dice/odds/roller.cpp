#include "app/dice/odds/roller.h"

#include "app/common/context.h"
#include "app/dice/dice_controller.h"

namespace alea::app {
namespace {

constexpr std::size_t kEarlierTotals = 12;

Result<PlacedRoll> rollAndPlace(const std::shared_ptr<const SolvedFormula>& odds,
                                std::uint64_t seed) {
    Generator generator(seed);
    auto roll = odds->formula.roll(generator);
    if (!roll) {
        return std::unexpected(roll.error());
    }
    const auto chance = [&, total = roll->total](Comparison comparison) {
        return odds->distribution.chance(comparison, total);
    };
    return PlacedRoll{odds, std::move(*roll), chance(Comparison::AtLeast).complement(),
                      chance(Comparison::Exactly), chance(Comparison::AtMost).complement()};
}

} // namespace

Roller::Roller(Context& context, const DiceController& controller)
    : controller_(controller), job_(context) {
    context.keepSeeded(seeds_, "dice", this);
    connect(&controller, &DiceController::changed, this, &Roller::rollIfReady);
    connect(&controller, &DiceController::reportChanged, this, &Roller::forgetIfGone);
}

void Roller::roll() {
    waiting_ = true;
    rollIfReady();
}

void Roller::rollIfReady() {
    if (!std::exchange(waiting_, false)) {
        return;
    }
    const LiveFormula& formula = controller_.odds().formula(controller_.current());
    if (formula.state() == LiveFormula::State::Ready) {
        rolled_ = formula.odds();
        job_.start<PlacedRoll>([odds = rolled_, seed = seeds_.word()](
                                   const LatestJob::Control&) { return rollAndPlace(odds, seed); },
                               [this](Result<PlacedRoll> placed) { take(std::move(placed)); });
    } else if (formula.isWorking()) {
        waiting_ = true;
    }
}

void Roller::take(Result<PlacedRoll> placed) {
    if (placed && last_ && last_->odds == placed->odds) {
        earlier_.insert(earlier_.begin(), last_->roll.total);
        if (earlier_.size() > kEarlierTotals) {
            earlier_.pop_back();
        }
    } else {
        earlier_.clear();
    }
    refusal_ = placed ? std::nullopt : std::optional(placed.error());
    last_ = placed ? std::optional(std::move(*placed)) : std::nullopt;
    emit changed();
}

void Roller::forgetIfGone() {
    if (rolled_ && !controller_.odds().holds(rolled_)) {
        job_.cancel();
        rolled_.reset();
        last_.reset();
        refusal_.reset();
        earlier_.clear();
        emit changed();
    }
}

} // namespace alea::app
