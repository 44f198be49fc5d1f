#include "cli/command.h"
#include "cli/odds_text.h"
#include "engine/dice/formula.h"
#include "engine/internal/footprint.h"
#include "engine/probability/csv.h"
#include "engine/probability/statistics.h"
#include "engine/random/generator.h"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include <chrono>
#include <ostream>

namespace alea::cli {
namespace {

constexpr Range kRollCountRange{1, 1'000'000};

struct Solved {
    dice::Formula formula;
    dice::Evaluation evaluation;
    double milliseconds = 0;
};

struct DiceReport {
    Solved solved;
    bool summary = false;
    std::optional<Contest> versus = std::nullopt;
    std::vector<Outcome> rolls = {};
};

/// `which` names the formula that the refusal is about.
std::unexpected<Message> refuseFormula(std::string_view which, const Message& cause) {
    const std::string place =
        cause.span() ? fmt::format(", column {}", cause.span()->start + 1) : "";
    return refuseWith("In {}{}: {}", which, place, cause.english());
}

Result<dice::ParseOptions> parseOptionsOf(const Arguments& arguments) {
    const std::string dialect = arguments.text("--dialect").value_or("standard");
    if (dialect != "standard" && dialect != "roll20") {
        return refuseWith("--dialect must be standard or roll20, not “{}”.", dialect);
    }
    const auto depth = arguments.integer("--depth", dice::kDepthRange, dice::kDefaultDepth);
    if (!depth) {
        return std::unexpected(depth.error());
    }
    return dice::ParseOptions{.dialect = dialect == "roll20" ? dice::Dialect::Roll20
                                                             : dice::Dialect::Standard,
                              .depth = *depth};
}

/// `heldBytes` are those of an earlier result.
Result<Solved> solve(std::string_view which, const std::string& text,
                     const dice::ParseOptions& options, double heldBytes = 0) {
    const double room = roomForOdds() - heldBytes;
    const dice::Control control{.reserve = [room](double bytes) { return bytes <= room; }};
    const auto start = std::chrono::steady_clock::now();
    const auto formula = dice::Formula::parse(text, options);
    const auto evaluation = formula ? formula->evaluate(control) : std::unexpected(formula.error());
    const std::chrono::duration<double, std::milli> time = std::chrono::steady_clock::now() - start;
    if (!evaluation) {
        return refuseFormula(which, evaluation.error());
    }
    return Solved{*formula, *evaluation, time.count()};
}

Result<DiceReport> diceReport(const Arguments& arguments) {
    if (arguments.operands.size() != 1) {
        return refuseWith(
            "Give one formula, in quotes if it has spaces: alea-cli dice \"2d6 + 3\"");
    }
    for (const char* other : {"--json", "--summary", "--versus", "--roll"}) {
        if (arguments.has("--csv") && arguments.has(other)) {
            return refuseWith("--csv prints only the table, so it excludes {}.", other);
        }
    }
    const auto options = parseOptionsOf(arguments);
    const auto rollCount = arguments.integer("--roll", kRollCountRange, 0);
    const auto seed = arguments.seed();
    if (!options || !rollCount || !seed) {
        return std::unexpected(!options ? options.error()
                               : !seed  ? seed.error()
                                        : rollCount.error());
    }
    const auto solved = solve("the formula", arguments.operands[0], *options);
    if (!solved) {
        return std::unexpected(solved.error());
    }
    DiceReport report{*solved, arguments.has("--summary")};
    if (const auto text = arguments.text("--versus")) {
        const auto other = solve("--versus", *text, *options,
                                 internal::footprint(solved->evaluation.distribution));
        if (!other) {
            return std::unexpected(other.error());
        }
        report.versus = contest(solved->evaluation.distribution, other->evaluation.distribution);
    }
    Generator generator(*seed);
    auto rolls = solved->formula.rollTotals(generator, *rollCount);
    if (!rolls) {
        return refuseFormula("the formula", rolls.error());
    }
    report.rolls = std::move(*rolls);
    return report;
}

/// All but the weights.
std::string summaryJson(const DiceReport& report) {
    using Json = nlohmann::ordered_json;
    const auto& [distribution, cutOff] = report.solved.evaluation;
    const Statistics statistics = statisticsOf(distribution);
    Json json{{"reading", report.solved.formula.reading().english()},
              {"notes", Json::array()},
              {"min", distribution.min()},
              {"max", distribution.max()},
              {"mean", statistics.mean.get_str()},
              {"variance", statistics.variance.get_str()},
              {"cut_off", fraction(cutOff)},
              {"compute_ms", report.solved.milliseconds}};
    for (const Message& note : report.solved.formula.notes()) {
        json["notes"].push_back(note.english());
    }
    if (report.versus) {
        json["versus"] = {{"win", fraction(report.versus->win)},
                          {"tie", fraction(report.versus->tie)},
                          {"lose", fraction(report.versus->lose)}};
    }
    if (!report.rolls.empty()) {
        json["rolls"] = report.rolls;
    }
    return json.dump();
}

/// The weights' digits are several times the size of the distribution, so they are streamed.
Output fullJson(const DiceReport& report) {
    std::string start = summaryJson(report);
    start.pop_back(); // The object stays open.
    return Output(
        [start, distribution = report.solved.evaluation.distribution](std::ostream& stream) {
            stream << start;
            writeWeights(stream, distribution);
            stream << "}\n";
        });
}

std::string diceText(const DiceReport& report) {
    const auto& [distribution, cutOff] = report.solved.evaluation;
    std::string text = fmt::format("Reading: {}\n", report.solved.formula.reading().english());
    for (const Message& note : report.solved.formula.notes()) {
        text += fmt::format("Note: {}\n", note.english());
    }
    text += statisticsLine(distribution);
    if (!cutOff.isImpossible()) {
        text += fmt::format("Upper bound on the chance that the depth of {} mattered: {}\n",
                            report.solved.formula.options().depth, percent(cutOff));
    }
    if (report.versus) {
        text += fmt::format("Versus: win {}, tie {}, lose {}\n", percent(report.versus->win),
                            percent(report.versus->tie), percent(report.versus->lose));
    }
    if (!report.rolls.empty()) {
        text += fmt::format("Rolls: {}\n", fmt::join(report.rolls, " "));
    }
    return report.summary ? text : text + chanceTable(distribution);
}

Result<Output> runDice(const Arguments& arguments, std::istream& /*input*/) {
    const auto report = diceReport(arguments);
    if (!report) {
        return std::unexpected(report.error());
    }
    if (arguments.has("--csv")) {
        return toCsv(report->solved.evaluation.distribution);
    }
    if (!arguments.wantsJson()) {
        return diceText(*report);
    }
    return report->summary ? summaryJson(*report) + '\n' : fullJson(*report);
}

} // namespace

Command diceCommand() {
    return {"dice",
            "The exact odds of a dice formula, such as 4d6kh3",
            "FORMULA",
            {{"--dialect", "NAME", "standard or roll20 (standard)"},
             {"--depth", "N", "How often one die may explode, from 0 to 100 (9)"},
             {"--versus", "FORMULA", "Adds the chances to win, tie and lose against this formula"},
             {"--summary", nullptr, "Leaves out the table of outcomes"},
             {"--csv", nullptr, "Prints only the table, as CSV with decimals"},
             {"--roll", "COUNT", "Adds the totals of so many rolls"},
             {"--seed", "N", "Repeats the rolls"}},
            runDice};
}

} // namespace alea::cli
