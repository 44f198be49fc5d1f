#include "cli/command.h"
#include "cli/odds_text.h"
#include "engine/internal/decoding.h"
#include "engine/internal/one_line.h"
#include "engine/internal/program/table.h"
#include "engine/io/file.h"
#include "engine/probability/statistics.h"

#include <nlohmann/json.hpp>

#include <chrono>
#include <ostream>

namespace alea::cli {
namespace {

struct ProgramReport {
    std::vector<program::Output> outputs;
    std::vector<std::string> notes;
    double milliseconds = 0;
    bool summary = false;
};

Result<ProgramReport> programReport(const Arguments& arguments, std::istream& input) {
    if (arguments.operands.size() != 1) {
        return refuseWith("Give one file with a program, or - for standard input.");
    }
    for (const char* other : {"--json", "--summary"}) {
        if (arguments.has("--csv") && arguments.has(other)) {
            return refuseWith("--csv prints only the table, so it excludes {}.", other);
        }
    }
    const std::string& file = arguments.operands[0];
    const auto bytes = file == "-" ? readAll(input) : io::readFile(file);
    const auto text = bytes ? internal::decodeText(*bytes) : bytes;
    if (!text) {
        return std::unexpected(text.error());
    }
    const double room = roomForOdds();
    const auto start = std::chrono::steady_clock::now();
    auto answer =
        program::run(*text, {.reserve = [room](double needed) { return needed <= room; }});
    const std::chrono::duration<double, std::milli> time = std::chrono::steady_clock::now() - start;
    if (!answer) {
        return std::unexpected(program::withPlace(answer.error(), *text));
    }
    ProgramReport report{std::move(answer->outputs), {}, time.count(), arguments.has("--summary")};
    for (const Message& note : answer->notes) {
        report.notes.push_back(program::withPlace(note, *text).english());
    }
    return report;
}

void writeOutputJson(std::ostream& stream, const program::Output& output, bool summary) {
    nlohmann::ordered_json json{{"name", output.name}, {"mean", nullptr}};
    if (output.odds) {
        json["mean"] = statisticsOf(*output.odds).mean.get_str();
    }
    for (const auto& [outcome, label] : output.labels) {
        json["labels"].push_back({outcome, label});
    }
    std::string start = json.dump();
    start.pop_back(); // The object stays open.
    stream << start;
    if (!summary && output.odds) {
        writeWeights(stream, *output.odds);
    } else if (!summary) {
        stream << R"(,"total":"0","weights":[])";
    }
    stream << '}';
}

void writeProgramJson(std::ostream& stream, const ProgramReport& report) {
    stream << R"({"outputs":[)";
    for (const char* comma = ""; const program::Output& output : report.outputs) {
        writeOutputJson(stream << std::exchange(comma, ","), output, report.summary);
    }
    stream << R"(],"notes":)" << nlohmann::json(report.notes) << R"(,"compute_ms":)"
           << nlohmann::json(report.milliseconds) << "}\n";
}

void writeProgramText(std::ostream& stream, const ProgramReport& report) {
    for (const std::string& note : report.notes) {
        stream << "Note: " << note << '\n';
    }
    if (report.outputs.empty()) {
        stream << "The program has no output.\n";
    }
    for (bool isFirst = report.notes.empty(); const program::Output& output : report.outputs) {
        stream << (std::exchange(isFirst, false) ? "" : "\n") << internal::onOneLine(output.name)
               << '\n'
               << (output.odds ? statisticsLine(*output.odds) : "No outcomes\n");
        if (output.odds && !report.summary) {
            stream << chanceTable(*output.odds, output.labels);
        }
    }
}

void writeProgramCsv(std::ostream& stream, const ProgramReport& report) {
    const bool withLabels = program::hasLabels(report.outputs);
    stream << "output,value," << (withLabels ? "label," : "") << "exactly,at_least,at_most\n";
    for (const program::Output& output : report.outputs) {
        internal::TableWriter table;
        program::addRows(table, output, withLabels);
        stream << table.take();
    }
}

Result<Output> runProgram(const Arguments& arguments, std::istream& input) {
    auto report = programReport(arguments, input);
    if (!report) {
        return std::unexpected(report.error());
    }
    const auto write = arguments.has("--csv")  ? writeProgramCsv
                       : arguments.wantsJson() ? writeProgramJson
                                               : writeProgramText;
    return Output(
        [write, report = std::move(*report)](std::ostream& stream) { write(stream, report); });
}

} // namespace

Command programCommand() {
    return {"program",
            "The exact odds of a program in AnyDice's language",
            "FILE, or - for standard input",
            {{"--summary", nullptr, "Leaves out the tables of outcomes"},
             {"--csv", nullptr, "Prints only the tables, as CSV with decimals"}},
            runProgram};
}

} // namespace alea::cli
