#include "cli/check_input.h"
#include "cli/check_report.h"
#include "cli/command.h"
#include "engine/internal/dsa/edition.h"
#include "engine/io/file.h"

#include <algorithm>
#include <istream>
#include <iterator>

namespace alea::cli {
namespace {

Result<dsa::Rules> requestedRules(const Arguments& arguments) {
    const std::string name = arguments.text("--rules").value_or("basic");
    const auto* const edition = std::ranges::find(dsa::kEditions, name, &dsa::Edition::key);
    if (edition == dsa::kEditions.end()) {
        return refuseWith("--rules must be basic, 4.1 or 5, not “{}”.", name);
    }
    return edition->rules;
}

/// A flag is refused for being there, even with a value that would change nothing.
Result<void> refuseForeignFlags(const Arguments& arguments, dsa::Rules rules) {
    const dsa::Edition& edition = dsa::editionOf(rules);
    const bool takesGoal = edition.hasCombinedChecks && !edition.hasQuality;
    if (arguments.has("--shift") && !edition.hasShifts) {
        return refuseWith("--shift needs --rules 5.");
    }
    if (arguments.has("--goal") && (!takesGoal || !arguments.has("--tries"))) {
        return refuseWith("--goal needs --rules 4.1 and --tries.");
    }
    if (arguments.has("--tries") && takesGoal && !arguments.has("--goal")) {
        return refuseWith("--tries needs --goal under --rules 4.1.");
    }
    for (const auto& [flag, isKnown] : {std::pair{"--modifier", edition.hasModifiers},
                                        {"--specialised", edition.hasSpecialisations},
                                        {"--tries", edition.hasCombinedChecks},
                                        {"--versus", edition.hasCombinedChecks}}) {
        if (arguments.has(flag) && !isKnown) {
            return refuseWith("{} needs --rules 4.1 or 5: the Basic rules lack it.", flag);
        }
    }
    return {};
}

Result<dsa::Traits> requestedTraits(const Arguments& arguments) {
    const std::map<std::string_view, bool dsa::Traits::*> known{
        {"clumsy", &dsa::Traits::clumsy},
        {"fixed-matrix", &dsa::Traits::fixedMatrix},
        {"aptitude", &dsa::Traits::aptitude},
        {"incompetent", &dsa::Traits::incompetent}};
    dsa::Traits traits;
    if (!arguments.has("--trait")) {
        return traits;
    }
    // The comma at the end lets an empty value be refused as a name.
    const std::string names = arguments.options.at("--trait") + ',';
    for (std::size_t start = 0; start < names.size(); start = names.find(',', start) + 1) {
        const auto name = std::string_view(names).substr(start, names.find(',', start) - start);
        if (!known.contains(name)) {
            return refuseWith(
                "--trait must be clumsy, fixed-matrix, aptitude or incompetent, not “{}”.", name);
        }
        traits.*known.at(name) = true;
    }
    return traits;
}

/// All but the check's four numbers.
Result<CheckRequest> requestOf(const Arguments& arguments, dsa::Rules rules) {
    const auto traits = requestedTraits(arguments);
    const auto modifier = arguments.integer("--modifier", dsa::kModifierRange, 0);
    const auto shifts = arguments.integers("--shift", dsa::kModifierRange, {3, 3});
    const auto faces = arguments.integers("--dice", dsa::kFaceRange, {3, 3});
    const auto tries = arguments.integer("--tries", dsa::kTriesRange, 0);
    const auto goal = arguments.integer("--goal", dsa::kGoalRange, dsa::kQualityGoal);
    std::optional<Message> refusal;
    const auto note = [&](const auto&... results) {
        ((refusal = refusal || results ? refusal : results.error()), ...);
    };
    note(refuseForeignFlags(arguments, rules), traits, modifier, shifts, faces, tries, goal);
    if (refusal) {
        return std::unexpected(*refusal);
    }

    CheckRequest request{.check = {.rules = rules,
                                   .modifier = *modifier,
                                   .specialised = arguments.has("--specialised"),
                                   .traits = *traits},
                         .tries = *tries,
                         .goal = *goal};
    std::ranges::copy(*shifts, request.check.shifts.begin());
    if (const auto valid = dsa::validate(request.check); !valid) {
        return std::unexpected(valid.error());
    }
    if (!faces->empty()) {
        request.faces = {(*faces)[0], (*faces)[1], (*faces)[2]};
    }
    if (const auto values = arguments.text("--versus")) {
        const auto opponent = withValues({.rules = rules}, *values);
        if (!opponent) {
            return prefixed("--versus", opponent.error());
        }
        request.opponent = *opponent;
    }
    return request;
}

Result<std::string> answer(CheckRequest request, const dsa::Check& check, bool json) {
    request.check = check;
    return checkReport(request, json);
}

Result<std::string> answerLines(const CheckRequest& request, std::istream& input, bool json) {
    auto bytes = readAll(input);
    if (!bytes) {
        return bytes;
    }
    const bool paragraphs = !json && dsa::editionOf(request.check.rules).hasCriticals;
    std::string output;
    const auto read =
        forEachCheck(request.check, *bytes, [&](const dsa::Check& check) -> Result<void> {
            const auto text = answer(request, check, json);
            if (!text) {
                return std::unexpected(text.error());
            }
            output += (paragraphs && !output.empty() ? "\n" : "") + *text;
            return {};
        });
    if (!read) {
        return std::unexpected(read.error());
    }
    return output;
}

Result<Output> runCheck(const Arguments& arguments, std::istream& input) {
    const auto rules = requestedRules(arguments);
    const auto request = rules ? requestOf(arguments, *rules) : std::unexpected(rules.error());
    if (!request) {
        return std::unexpected(request.error());
    }
    if (arguments.operands.empty()) {
        return answerLines(*request, input, arguments.wantsJson());
    }
    std::string values;
    for (const std::string& operand : arguments.operands) {
        values += operand + ' ';
    }
    const auto check = withValues(request->check, values);
    return check ? answer(*request, *check, arguments.wantsJson()) : std::unexpected(check.error());
}

} // namespace

Command checkCommand() {
    return {"check",
            "Odds and verdicts of a DSA talent check",
            "A1 A2 A3 V, three attributes and the talent value; without them, each line or "
            "spreadsheet row of standard input",
            {{"--rules", "basic|4.1|5", "The rule set (basic)"},
             {"--modifier", "M", "Positive is harder in 4.1 and easier in 5"},
             {"--shift", "S1,S2,S3", "Each attribute's own modifier, in 5"},
             {"--specialised", nullptr, "Adds 2 to the talent value"},
             {"--trait", "NAME[,NAME]", "clumsy, fixed-matrix (4.1), aptitude or incompetent (5)",
              true},
             {"--dice", "D1,D2,D3", "Judges these faces, as they stand after a trait's re-roll"},
             {"--tries", "N", "Adds the odds of a cumulative check with up to 50 tries"},
             {"--goal", "N", "The TaP* that --tries must gather in 4.1"},
             {"--versus", "A1,A2,A3,V", "Adds the odds of an opposed check"}},
            runCheck};
}

} // namespace alea::cli
