#include "app/roulette/spinner.h"

#include <utility>

namespace alea::app {

int Spinner::spin() {
    land();
    const int ray = draw();
    hiddenRay_ = ray;
    winningRay_.reset();
    emit changed();
    return ray;
}

void Spinner::land() {
    if (isSpinning()) {
        winningRay_ = std::exchange(hiddenRay_, std::nullopt);
        arrive();
        emit changed();
    }
}

std::optional<int> Spinner::winner() const {
    return winningRay_ ? std::optional(wheel().entryAt(*winningRay_)) : std::nullopt;
}

} // namespace alea::app
