#include "cli/check_report.h"

#include "cli/command.h"
#include "engine/internal/dsa/edition.h"
#include "engine/probability/percent.h"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

namespace alea::cli {
namespace {

struct CheckReport {
    CheckRequest request;
    dsa::CheckOdds odds;
    std::optional<dsa::Verdict> verdict{};
    std::optional<dsa::CumulativeOdds> cumulative{};
    std::optional<dsa::OpposedOdds> versus{};
};

std::vector<std::size_t> numberedDice(const dsa::Reroll& reroll) {
    std::vector<std::size_t> numbers = reroll.dice;
    for (std::size_t& die : numbers) {
        ++die;
    }
    return numbers;
}

nlohmann::ordered_json checkRollJson(const dsa::Check& check, const dsa::Verdict& verdict) {
    const dsa::CheckOutcome& outcome = verdict.outcome;
    nlohmann::ordered_json json{{"success", outcome.passed()},
                                {"result", nullptr},
                                {"critical", outcome.isCritical()},
                                {"botch", outcome.isBotch()},
                                {"fate", nlohmann::ordered_json::array()}};
    if (outcome.passed()) {
        json["result"] = outcome.result;
    }
    for (const dsa::Reroll& reroll : dsa::fateRerolls(check, verdict.faces)) {
        json["fate"].push_back(
            {{"dice", numberedDice(reroll)}, {"success", fraction(reroll.success)}});
    }
    return json;
}

std::string resultName(dsa::Rules rules, int result) {
    const char* const pattern = dsa::editionOf(rules).resultPattern;
    return pattern != nullptr ? Message({"cli", pattern}, {result}).english()
                              : fmt::format("{} point{} left", result, result == 1 ? "" : "s");
}

/// The chance to pass; then that to fail and those of 0, 1, ... points left.
std::string basicOddsText(const dsa::Check& check, const dsa::CheckOdds& odds) {
    const auto decimal = [](const Probability& chance) { return toDecimal(chance.reduced(), 3); };
    std::string text = decimal(odds.success()) + '\n' + decimal(odds.success().complement());
    for (int left = 0; left <= check.value; ++left) {
        text += '/' + decimal(odds.exactly(left));
    }
    return text + '\n';
}

std::string editionOddsText(const dsa::Check& check, const dsa::CheckOdds& odds) {
    const dsa::Effective values = dsa::effective(check);
    std::string text =
        fmt::format("Against {} with {} point{}: {} to pass\n", fmt::join(values.targets, "/"),
                    values.pool, values.pool == 1 ? "" : "s", percent(odds.success()));
    if (const auto allowed = dsa::canBeTried(check); !allowed) {
        return text + allowed.error().english() + '\n';
    }
    text += fmt::format("Critical {}, botch {}\n", percent(odds.critical()), percent(odds.botch()));
    if (dsa::editionOf(check.rules).hasFatePoints) {
        text += fmt::format("With a fate point: {}\n", percent(dsa::successWithFate(check)));
    }
    if (const auto routine = dsa::routine(check)) {
        text += fmt::format("Routine is allowed, at QS {}\n", routine->result);
    }
    text += fmt::format("{:<8}{:>10}{:>10}\n", "Result", "Exactly", "At least");
    const Range results = dsa::resultRange(check);
    for (int result = results.min; result <= results.max; ++result) {
        text += fmt::format("{:<8}{:>10}{:>10}\n", resultName(check.rules, result),
                            percent(odds.exactly(result)), percent(odds.atLeast(result)));
    }
    return text;
}

std::string verdictHeadline(dsa::Rules rules, const dsa::Verdict& verdict) {
    const dsa::CheckOutcome& outcome = verdict.outcome;
    if (outcome.isBotch()) {
        return verdict.triple ? "Triple botch" : "Botch";
    }
    if (!outcome.passed()) {
        return fmt::format("Failed by {}", -verdict.rest);
    }
    const char* const critical = verdict.triple ? "Triple critical" : "Critical";
    return fmt::format("{}, {}", outcome.isCritical() ? critical : "Passed",
                       resultName(rules, outcome.result));
}

std::string checkRollText(const dsa::Check& check, const dsa::Verdict& verdict) {
    std::array<std::string, 3> dice;
    for (std::size_t die = 0; die < dice.size(); ++die) {
        dice[die] = verdict.costs[die] == 0
                        ? fmt::format("{} <= {}", verdict.faces[die], verdict.targets[die])
                        : fmt::format("{} costs {}", verdict.faces[die], verdict.costs[die]);
    }
    std::string text =
        fmt::format("{}. {}\n", verdictHeadline(check.rules, verdict), fmt::join(dice, "; "));
    for (const dsa::Reroll& reroll : dsa::fateRerolls(check, verdict.faces)) {
        text += fmt::format("Fate point on {} {}: {} to pass\n",
                            reroll.dice.size() == 1 ? "die" : "dice",
                            fmt::join(numberedDice(reroll), ", "), percent(reroll.success));
    }
    return text;
}

std::string checkJson(const CheckReport& report) {
    const dsa::Check& check = report.request.check;
    nlohmann::ordered_json json{{"success", fraction(report.odds.success())},
                                {"critical", fraction(report.odds.critical())},
                                {"botch", fraction(report.odds.botch())},
                                {"results", nlohmann::ordered_json::object()}};
    const Range results = dsa::resultRange(check);
    for (int result = results.min; result <= results.max; ++result) {
        if (const Probability chance = report.odds.exactly(result); !chance.isImpossible()) {
            json["results"][std::to_string(result)] = fraction(chance);
        }
    }
    if (dsa::editionOf(check.rules).hasFatePoints) {
        json["routine"] = dsa::routine(check).has_value();
        json["success_with_fate"] = fraction(dsa::successWithFate(check));
    }
    if (report.verdict) {
        json["roll"] = checkRollJson(check, *report.verdict);
    }
    if (const auto& odds = report.cumulative) {
        json["cumulative"] = {{"success", fraction(odds->success)},
                              {"partial", fraction(odds->partial)},
                              {"botch", fraction(odds->botch)}};
    }
    if (const auto& odds = report.versus) {
        json["versus"] = {{"win", fraction(odds->win)},
                          {"draw", fraction(odds->draw)},
                          {"lose", fraction(odds->lose)}};
    }
    return json.dump() + '\n';
}

std::string checkText(const CheckReport& report) {
    const dsa::Check& check = report.request.check;
    std::string text = !dsa::editionOf(check.rules).hasCriticals
                           ? basicOddsText(check, report.odds)
                           : editionOddsText(check, report.odds);
    if (report.verdict) {
        text += checkRollText(check, *report.verdict);
    }
    if (const auto& odds = report.cumulative) {
        const int tries = report.request.tries;
        text += fmt::format("In {} {}: success {}, ", tries, tries == 1 ? "try" : "tries",
                            percent(odds->success));
        if (dsa::editionOf(check.rules).hasQuality) {
            text += fmt::format("partial success {}, ", percent(odds->partial));
        }
        text += fmt::format("botch {}\n", percent(odds->botch));
    }
    if (const auto& odds = report.versus) {
        text += fmt::format("Opposed: win {}, draw {}, lose {}\n", percent(odds->win),
                            percent(odds->draw), percent(odds->lose));
    }
    return text;
}

} // namespace

Result<std::string> checkReport(const CheckRequest& request, bool json) {
    CheckReport report{request, dsa::odds(request.check)};
    if (request.faces) {
        const auto verdict = dsa::judge(request.check, *request.faces);
        if (!verdict) {
            return std::unexpected(verdict.error());
        }
        report.verdict = *verdict;
    }
    if (request.tries != 0) {
        const auto cumulative = dsa::Cumulative::begin(request.check, request.tries, request.goal);
        if (!cumulative) {
            return std::unexpected(cumulative.error());
        }
        report.cumulative = cumulative->odds();
    }
    if (request.opponent) {
        report.versus = dsa::opposedOdds(report.odds, dsa::odds(*request.opponent));
    }
    return json ? checkJson(report) : checkText(report);
}

} // namespace alea::cli
