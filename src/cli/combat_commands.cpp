#include "cli/fighter_input.h"
#include "engine/internal/combat/attack_odds.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace alea::cli {
namespace {

using CombatJson = nlohmann::ordered_json;

CombatJson chancesJson(const std::map<int, Probability>& chances) {
    CombatJson json;
    for (const auto& [number, chance] : chances) {
        json[std::to_string(number)] = fraction(chance);
    }
    return json;
}

std::string manoeuvreWords(const combat::Fighter& attacker, combat::Manoeuvre manoeuvre) {
    const auto [forceful, feint] = manoeuvre;
    // As the keys of a fighter call it, where they have it.
    const char* name =
        attacker.forcefulName == msg::kForcefulBlow ? "Wuchtschlag" : attacker.forcefulName.english;
    if (forceful != 0 && feint != 0) {
        return fmt::format("{} {}, Finte {}", name, forceful, feint);
    }
    return forceful != 0 ? fmt::format("{} {}", name, forceful)
           : feint != 0  ? fmt::format("Finte {}", feint)
                         : "no manoeuvre";
}

std::string attackText(const combat::Fighter& attacker, const combat::AttackOdds& odds,
                       const combat::Advice& advice) {
    const combat::Advice::Option& best = advice.options[advice.best];
    std::string text = fmt::format(
        "Life points lost: {:.2f} on average ({})\nBest: {}, which hits in {} and takes {:.2f}\n",
        odds.mean.get_d(), odds.mean.get_str(), manoeuvreWords(attacker, best.manoeuvre),
        percent(best.hit), advice.meanOf(best).get_d());
    const auto table = [&text](const char* title, const std::map<int, Probability>& chances) {
        text += fmt::format("\n{:>6}    Chance\n", title);
        for (const auto& [number, chance] : chances) {
            text += fmt::format("{:6}  {:>8}\n", number, percent(chance));
        }
    };
    table("Lost", odds.lost);
    if (odds.wounds.size() > 1) {
        table("Wounds", odds.wounds);
    }
    return text;
}

Result<Output> runAttack(const Arguments& arguments, std::istream& /*input*/) {
    const auto pair = readFighters(arguments);
    if (!pair) {
        return std::unexpected(pair.error());
    }
    if (const auto allowed = combat::canAttack(pair->a, pair->b); !allowed) {
        return std::unexpected(allowed.error());
    }
    const combat::AttackOdds odds = combat::oddsOf(combat::blowOf(pair->a, pair->b, pair->a.used));
    const combat::Advice advice = combat::adviceFor(pair->a, pair->b);
    if (!arguments.wantsJson()) {
        return attackText(pair->a, odds, advice);
    }
    const combat::Advice::Option& best = advice.options[advice.best];
    const CombatJson json{{"lost", chancesJson(odds.lost)},
                          {"wounds", chancesJson(odds.wounds)},
                          {"mean", odds.mean.get_str()},
                          {"best", {best.manoeuvre.forceful, best.manoeuvre.feint}},
                          {"best_mean", advice.meanOf(best).get_str()}};
    return json.dump() + '\n';
}

std::string roundedPercent(double chance) {
    return percent(mpq_class(chance));
}

std::string duelText(const combat::DuelOdds& odds, const combat::DuelEnds& ends) {
    constexpr double kWorthALine = 0.005;
    if (odds.never == 1) {
        return "The duel can never end: neither can bring the other down.\n";
    }
    std::string text =
        fmt::format("A wins: {}\nB wins: {}\nA strikes first: {}\n", roundedPercent(odds.aWins),
                    roundedPercent(odds.bWins), percent(odds.aFirst));
    text += odds.meanRounds ? fmt::format("Rounds: {:.1f} on average\n", *odds.meanRounds)
                            : fmt::format("It never ends: {}\n", roundedPercent(odds.never));
    text += "\n Round    A wins    B wins\n";
    std::array left{odds.aWins, odds.bWins};
    for (std::size_t round = 0; round < ends.size() && left[0] + left[1] > kWorthALine; ++round) {
        const auto [a, b] = ends[round];
        text +=
            fmt::format("{:6}  {:>8}  {:>8}\n", round + 1, roundedPercent(a), roundedPercent(b));
        left = {std::max(0.0, left[0] - a), std::max(0.0, left[1] - b)};
    }
    return text +
           fmt::format("longer  {:>8}  {:>8}\n", roundedPercent(left[0]), roundedPercent(left[1]));
}

Result<Output> runDuel(const Arguments& arguments, std::istream& /*input*/) {
    const auto duel = readFighters(arguments);
    if (!duel) {
        return std::unexpected(duel.error());
    }
    const auto odds = combat::duelOdds(*duel);
    if (!odds) {
        return std::unexpected(odds.error());
    }
    const combat::DuelEnds ends = combat::duelEnds(*duel).value();
    if (!arguments.wantsJson()) {
        return duelText(*odds, ends);
    }
    const CombatJson json{
        {"a_first", fraction(odds->aFirst)},
        {"a_wins", odds->aWins},
        {"b_wins", odds->bWins},
        {"never", odds->never},
        {"mean_rounds", odds->meanRounds ? CombatJson(*odds->meanRounds) : CombatJson()},
        {"ends", ends}};
    return json.dump() + '\n';
}

constexpr const char* kFighterOperands =
    "A B, each a hero file or a fighter like life=30,at=14,defence=8,damage=1d6+4,rs=3,ini=13";
constexpr Option kCombatRulesOption{"--rules", "RULES", "5 or 4.1 (those of the hero, or else 5)"};

} // namespace

Command attackCommand() {
    return {"attack",
            "What one attack of A takes from B, and the best manoeuvre",
            kFighterOperands,
            {kCombatRulesOption},
            runAttack};
}

Command duelCommand() {
    return {"duel",
            "Who wins a fight of A against B, and in how many rounds",
            kFighterOperands,
            {kCombatRulesOption},
            runDuel};
}

} // namespace alea::cli
