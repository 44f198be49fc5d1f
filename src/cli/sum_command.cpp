#include "cli/command.h"
#include "engine/dice/calculator.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <limits>

namespace alea::cli {
namespace {

std::string sumJson(int dice, int rolls, const dice::SumOdds& odds) {
    const nlohmann::ordered_json json{{"dice", dice},
                                      {"target", odds.target.value},
                                      {"clamped", odds.target.moved.has_value()},
                                      {"rolls", rolls},
                                      {"ways", odds.single.ways().get_str()},
                                      {"outcomes", odds.single.total().get_str()},
                                      {"single", fraction(odds.single)},
                                      {"at_least_once", fraction(odds.atLeastOnce)}};
    return json.dump() + '\n';
}

std::string sumText(int dice, int rolls, const dice::SumOdds& odds) {
    return fmt::format("{}Exactly {} with {}d6 in one roll: {} ({}/{})\n"
                       "At least once in {} {}: {}\n",
                       odds.target.moved ? odds.target.moved->english() + '\n' : "",
                       odds.target.value, dice, percent(odds.single), odds.single.ways().get_str(),
                       odds.single.total().get_str(), rolls, rolls == 1 ? "roll" : "rolls",
                       percent(odds.atLeastOnce));
}

Result<Output> runSum(const Arguments& arguments, std::istream& /*input*/) {
    constexpr Range kAnyTarget{std::numeric_limits<int>::min(), std::numeric_limits<int>::max()};
    const auto dice = arguments.integer("--dice", dice::kDiceRange, 2);
    const auto target = arguments.integer("--target", kAnyTarget, 7);
    const auto rolls = arguments.integer("--rolls", dice::kRollsRange, 1);
    for (const auto& number : {dice, target, rolls}) {
        if (!number) {
            return std::unexpected(number.error());
        }
    }
    const auto odds = dice::sumOdds({.dice = *dice}, *target, *rolls);
    if (!odds) {
        return std::unexpected(odds.error());
    }
    return arguments.wantsJson() ? sumJson(*dice, *rolls, *odds) : sumText(*dice, *rolls, *odds);
}

} // namespace

Command sumCommand() {
    return {"sum",
            "The chance of a sum of six-sided dice, in one roll and in several",
            nullptr,
            {{"--dice", "N", "The number of dice, from 1 to 8 (2)"},
             {"--target", "SUM", "The wanted sum; an impossible one moves to the nearest (7)"},
             {"--rolls", "N", "The number of rolls, from 1 to 100 (1)"}},
            runSum};
}

} // namespace alea::cli
