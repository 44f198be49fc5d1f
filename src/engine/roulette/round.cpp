#include "engine/roulette/round.h"

#include "engine/roulette/detail/messages.h"
#include "engine/text/numbers.h"

namespace alea::roulette {

Result<void> checkBid(int size, int bid, std::optional<int> otherBid) {
    if (const auto number = checkRange(Message(msg::kBid), bid, {0, size - 1}); !number) {
        return std::unexpected(number.error());
    }
    if (bid == otherBid) {
        return refuse(msg::kBidTaken, {bid, size - 1});
    }
    return {};
}

} // namespace alea::roulette
