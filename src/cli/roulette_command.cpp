#include "cli/command.h"
#include "cli/roulette_list.h"
#include "engine/probability/percent.h"
#include "engine/roulette/game_wheel.h"
#include "engine/roulette/strategy.h"
#include "engine/roulette/trial.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace alea::cli {
namespace {

struct RouletteReport {
    roulette::Wheel wheel;
    std::uint64_t seed = 0;
    roulette::Tally tally;
    std::optional<roulette::Bids> bids;
    bool wantsAdvice = false;
};

Result<roulette::Wheel> requestedWheel(const Arguments& arguments, std::uint64_t seed) {
    if (arguments.has("--weights") == arguments.has("--size") ||
        (arguments.has("--dist") && !arguments.has("--size"))) {
        return refuseWith("Give either --weights, or --size with or without --dist, or --list.");
    }
    if (arguments.has("--weights")) {
        auto weights =
            arguments.integers("--weights", roulette::kGameWeights, roulette::kGameSizes);
        return weights ? roulette::gameWheel(*std::move(weights))
                       : std::unexpected(weights.error());
    }
    const auto size = arguments.integer("--size", roulette::kGameSizes, 0);
    if (!size) {
        return std::unexpected(size.error());
    }
    const auto dist = arguments.text("--dist");
    return dist ? roulette::wheelFromDist(*size, *dist) : roulette::randomWheel(*size, seed);
}

Result<std::optional<roulette::Bids>> requestedBids(const Arguments& arguments, int size) {
    const auto numbers = arguments.integers("--bids", {0, size - 1}, {2, 2});
    if (!numbers) {
        return std::unexpected(numbers.error());
    }
    if (numbers->empty()) {
        return std::nullopt;
    }
    const roulette::Bids bids{numbers->front(), numbers->back()};
    if (const auto allowed = roulette::checkBid(size, bids.house, bids.human); !allowed) {
        return std::unexpected(allowed.error());
    }
    return bids;
}

Result<RouletteReport> rouletteReport(const Arguments& arguments) {
    const auto seed = arguments.seed();
    if (!seed) {
        return std::unexpected(seed.error());
    }
    const auto wheel = requestedWheel(arguments, *seed);
    if (!wheel) {
        return std::unexpected(wheel.error());
    }
    const auto bids = requestedBids(arguments, wheel->size());
    if (!bids) {
        return std::unexpected(bids.error());
    }
    const auto draws = arguments.integer("--draws", roulette::kTrialDraws, kUsualDraws);
    if (!draws) {
        return std::unexpected(draws.error());
    }
    return RouletteReport{*wheel, *seed,
                          roulette::runTrial(*wheel, *draws, Generator(*seed)).back(), *bids,
                          arguments.has("--advice")};
}

std::string rouletteJson(const RouletteReport& report) {
    using nlohmann::ordered_json;
    const roulette::Wheel& wheel = report.wheel;
    ordered_json json{{"dist", roulette::distOf(wheel)}, {"weights", wheel.weights()}};
    for (int number = 0; number < wheel.size(); ++number) {
        json["probabilities"].push_back(fraction(wheel.chance(number)));
    }
    json["counts"] = report.tally.counts;
    json["seed"] = std::to_string(report.seed);
    if (report.bids) {
        const roulette::BidOdds odds = roulette::oddsOf(wheel, *report.bids);
        json["bids"] = {{"win_exact", fraction(odds.winExact)},
                        {"win_near", fraction(odds.winNear)},
                        {"lose_near", fraction(odds.loseNear)},
                        {"lose_exact", fraction(odds.loseExact)},
                        {"expected_points", odds.expectedPoints.get_str()}};
    }
    if (report.wantsAdvice) {
        const auto opening = [&](roulette::Bidder first) {
            const roulette::Opening best = roulette::bestOpening(wheel, first);
            return ordered_json{{"bid", best.bid},
                                {"expected_points", best.expectedPoints.get_str()}};
        };
        json["advice"] = {{"human_first", opening(roulette::Bidder::Human)},
                          {"house_first", opening(roulette::Bidder::House)}};
    }
    return json.dump() + '\n';
}

std::string pointsText(const mpq_class& points) {
    return fmt::format("{}{} ({})", points > 0 ? "+" : "", toDecimal(points, 2), points.get_str());
}

std::string bidsText(const roulette::Wheel& wheel, roulette::Bids bids) {
    const roulette::BidOdds odds = roulette::oddsOf(wheel, bids);
    std::string text = fmt::format("\nYou bid {}, the house {}:\n", bids.human, bids.house);
    for (const auto& [points, chance] : {std::pair(roulette::kExactPoints, odds.winExact),
                                         std::pair(roulette::kNearPoints, odds.winNear),
                                         std::pair(-roulette::kNearPoints, odds.loseNear),
                                         std::pair(-roulette::kExactPoints, odds.loseExact)}) {
        text += fmt::format("{:+6}  {:>8}  {}\n", points, percent(chance), fraction(chance));
    }
    return text + fmt::format("Your expected points: {}\n", pointsText(odds.expectedPoints));
}

std::string rouletteText(const RouletteReport& report) {
    const roulette::Wheel& wheel = report.wheel;
    std::string text = fmt::format("{} numbers, {} rays, dist {}, seed {}\n\n", wheel.size(),
                                   wheel.rays(), roulette::distOf(wheel), report.seed);
    text += fmt::format("Number  Weight  Probability  Frequency in {} draws\n", report.tally.draws);
    for (int number = 0; const int count : report.tally.counts) {
        text += fmt::format("{:6}  {:6}  {:>11}  {:>9}\n", number, wheel.weight(number),
                            percent(wheel.chance(number)), percent({count, report.tally.draws}));
        ++number;
    }
    if (report.bids) {
        text += bidsText(wheel, *report.bids);
    }
    if (report.wantsAdvice) {
        const auto human = roulette::bestOpening(wheel, roulette::Bidder::Human);
        const auto house = roulette::bestOpening(wheel, roulette::Bidder::House);
        text += fmt::format("\nUnder perfect play:\n"
                            "If you are first, bid {}. Your expected points: {}\n"
                            "If the house is first, it bids {}. Your expected points: {}\n",
                            human.bid, pointsText(human.expectedPoints), house.bid,
                            pointsText(house.expectedPoints));
    }
    return text;
}

Result<Output> runRoulette(const Arguments& arguments, std::istream& input) {
    if (arguments.has("--list")) {
        return runRouletteList(arguments, input);
    }
    const auto report = rouletteReport(arguments);
    if (!report) {
        return std::unexpected(report.error());
    }
    return arguments.wantsJson() ? rouletteJson(*report) : rouletteText(*report);
}

} // namespace

Command rouletteCommand() {
    return {"roulette",
            "Odds, draws and advice for a wheel of the crazy roulette",
            nullptr,
            {{"--weights", "W0,W1,...", "The weights of 2 to 100 numbers, each from 0 to 9"},
             {"--size", "N", "The count of numbers; alone, it makes a random wheel"},
             {"--dist", "D", "The weights as one integer, whose last digit is that of number 0"},
             {"--list", "FILE", "A list of names to put on the wheel instead; - is standard input"},
             {"--seed", "N", "Repeats a random wheel and the draws"},
             {"--draws", "COUNT", "How often to draw for the frequencies (1000)"},
             {"--bids", "HUMAN,HOUSE", "Adds the odds of this pair of bids"},
             {"--advice", nullptr, "Adds the first bidder's best bid under perfect play"}},
            runRoulette};
}

} // namespace alea::cli
