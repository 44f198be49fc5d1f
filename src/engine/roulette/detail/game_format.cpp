#include "engine/internal/roulette/veiled_game.h"
#include "engine/io/detail/json_document.h"
#include "engine/roulette/formats.h"
#include "engine/roulette/game_wheel.h"

#include <array>
#include <charconv>

namespace alea::roulette {
namespace {

using io::detail::Field;
using io::detail::wordOf;
using nlohmann::ordered_json;

constexpr io::detail::Format kGameFormat{"alea-roulette-game", 2};
/// Still written for a game without a veil, which earlier releases can then open.
constexpr io::detail::Format kPlainGameFormat{kGameFormat.name, 1};

/// A round takes three words, and skipping them takes time: this allows a million rounds.
constexpr Range kGeneratorPositions{0, 4'000'000};

using Keywords = std::array<std::string_view, 2>;
constexpr Keywords kHouses{"classic", "sharp"};
constexpr Keywords kBidders{"human", "house"};
constexpr std::array<std::string_view, 3> kVeils{"none", "down", "lifted"};

/// Stored as text, since many JSON readers round integers of 64 bits.
std::uint64_t readSeed(const Field& field) {
    const std::string digits = field.text();
    std::uint64_t seed = 0;
    const char* const end = digits.data() + digits.size();
    if (const auto [stop, error] = std::from_chars(digits.data(), end, seed);
        error != std::errc() || stop != end) {
        field.reject();
    }
    return seed;
}

std::optional<int> readBid(const Field& field, bool isDue, int size, std::optional<int> otherBid) {
    if (!isDue) {
        if (field.exists()) {
            field.reject();
        }
        return std::nullopt;
    }
    const int bid = field.integer({0, size - 1});
    if (bid == otherBid) {
        field.reject();
    }
    return bid;
}

ordered_json writeBids(Bidder first, std::optional<int> human, std::optional<int> house) {
    const auto orNull = [](std::optional<int> bid) { return bid ? ordered_json(*bid) : nullptr; };
    return {{"first", wordOf(kBidders, first)}, {"human", orNull(human)}, {"house", orNull(house)}};
}

} // namespace

std::string writeGame(const Game& game) {
    ordered_json rounds = ordered_json::array();
    for (const Round& round : game.rounds()) {
        rounds.push_back(writeBids(round.first, round.bids.human, round.bids.house));
        rounds.back()["ray"] = round.ray;
    }
    return io::detail::writeDocument(
        kPlainGameFormat,
        {{"size", game.wheel().size()},
         {"dist", distOf(game.wheel())},
         {"house", wordOf(kHouses, game.house())},
         {"seed", std::to_string(game.seed())},
         {"position", game.generator_.position()},
         {"open_round", writeBids(game.first(), game.humanBid(), game.houseBid())},
         {"rounds", rounds}});
}

Result<Game> readGame(std::string_view bytes) {
    const auto read = [](const Field& root) -> Result<Game> {
        const int size = root["size"].integer(kGameSizes);
        const auto wheel = wheelFromDist(size, root["dist"].text());
        if (!wheel) {
            return std::unexpected(wheel.error());
        }

        const auto position =
            static_cast<std::uint64_t>(root["position"].integer(kGeneratorPositions));
        Game game(*wheel, root["house"].keyword<House>(kHouses),
                  Generator(readSeed(root["seed"]), position));
        for (const Field& round : root["rounds"].items()) {
            const auto human = readBid(round["human"], true, size, std::nullopt);
            const auto house = readBid(round["house"], true, size, human);
            game.record(round["first"].keyword<Bidder>(kBidders), {*human, *house},
                        round["ray"].integer({0, wheel->rays() - 1}));
        }

        const Field open = root["open_round"];
        game.first_ = open["first"].keyword<Bidder>(kBidders);
        game.humanBid_ = readBid(open["human"], open["human"].exists(), size, std::nullopt);
        game.houseBid_ = readBid(open["house"], game.first_ == Bidder::House || game.humanBid_,
                                 size, game.humanBid_);
        return game;
    };
    return io::detail::readDocument<Game>(bytes, kGameFormat, read);
}

std::string writeVeiledGame(const VeiledGame& veiled) {
    if (veiled.veil == Veil::None) {
        return writeGame(veiled.game);
    }
    ordered_json body = ordered_json::parse(writeGame(veiled.game));
    body.erase("version");
    body["veil"] = wordOf(kVeils, veiled.veil);
    body["free_draws"] = veiled.freeDraws;
    return io::detail::writeDocument(kGameFormat, body);
}

Result<VeiledGame> readVeiledGame(std::string_view bytes) {
    const auto game = readGame(bytes);
    if (!game) {
        return std::unexpected(game.error());
    }
    return io::detail::readDocument<VeiledGame>(bytes, kGameFormat, [&](const Field& root) {
        if (root["version"].raw() == kPlainGameFormat.version) {
            return VeiledGame{*game};
        }
        const Range numbers{0, game->wheel().size() - 1};
        return VeiledGame{
            *game, root["veil"].keyword<Veil>(kVeils),
            root["free_draws"].each([&](const Field& drawn) { return drawn.integer(numbers); })};
    });
}

} // namespace alea::roulette
