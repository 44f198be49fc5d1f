#include "engine/internal/roulette/own_wheel.h"
#include "engine/internal/roulette/veiled_game.h"
#include "engine/roulette/entry_list.h"
#include "engine/roulette/formats.h"

#include <cstdint>
#include <cstdlib>

namespace {

void require(bool condition) {
    if (!condition) {
        std::abort();
    }
}

} // namespace

/// Whatever a reader accepts must be usable, and must come back the same once it is written.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace alea::roulette;
    const std::string_view bytes(reinterpret_cast<const char*>(data), size);

    if (const auto list = readList(bytes)) {
        require(wheelOf(list->entries).has_value());
        const auto again = readList(writeList(list->entries));
        require(again && again->entries == list->entries);
    }
    if (auto game = readGame(bytes)) {
        require(readGame(writeGame(*game)) == game);
        require(game->humanBid() || game->bid(game->houseBid() == 0 ? 1 : 0));
        require(game->spin().has_value());
    }
    if (const auto veiled = readVeiledGame(bytes)) {
        require(std::ssize(fairCoach(*veiled)) == veiled->game.wheel().size());
    }
    if (const auto wheels = readOwnWheels(bytes)) {
        require(readOwnWheels(writeOwnWheels(*wheels)) == wheels);
    }
    return 0;
}
