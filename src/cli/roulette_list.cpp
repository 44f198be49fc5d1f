#include "cli/roulette_list.h"

#include "engine/io/file.h"
#include "engine/roulette/entry_list.h"
#include "engine/roulette/trial.h"

#include <nlohmann/json.hpp>

#include <istream>

namespace alea::cli {
namespace {

Result<roulette::EntryList> requestedList(const std::string& path, std::istream& input) {
    if (path == "-") {
        // One byte past the limit is enough for the reader to refuse.
        std::string bytes((std::size_t{roulette::kMaxListMegabytes} << 20U) + 1, '\0');
        input.read(bytes.data(), std::ssize(bytes));
        return roulette::readList(
            std::string_view(bytes).substr(0, static_cast<std::size_t>(input.gcount())));
    }
    const auto bytes = io::readFile(path, roulette::kMaxListMegabytes);
    if (!bytes) {
        return std::unexpected(bytes.error());
    }
    const auto list = roulette::readList(*bytes);
    return list ? list : std::unexpected(io::inFile(path, list.error()));
}

} // namespace

Result<Output> runRouletteList(const Arguments& arguments, std::istream& input) {
    for (const char* option : {"--weights", "--size", "--dist", "--bids", "--advice"}) {
        if (arguments.has(option)) {
            return refuseWith("{} is for the game, and does not go with --list.", option);
        }
    }
    const auto seed = arguments.seed();
    const auto draws = arguments.integer("--draws", roulette::kTrialDraws, kUsualDraws);
    if (!seed || !draws) {
        return std::unexpected(seed ? draws.error() : seed.error());
    }
    const auto list = requestedList(*arguments.text("--list"), input);
    if (!list) {
        return std::unexpected(list.error());
    }
    const roulette::Wheel wheel = *roulette::wheelOf(list->entries);
    const auto counts = roulette::runTrial(wheel, *draws, Generator(*seed)).back().counts;

    nlohmann::ordered_json json{{"entries", {}}, {"notes", nlohmann::json::array()}};
    std::string text = fmt::format("{} entries, seed {}\n\n Weight    Chance  Of {} draws  Name\n",
                                   wheel.size(), *seed, *draws);
    for (int index = 0; const roulette::Entry& entry : list->entries) {
        const Probability chance = wheel.chance(index);
        const int count = counts[static_cast<std::size_t>(index++)];
        json["entries"].push_back({{"name", entry.name}, {"chance", fraction(chance)}});
        text += fmt::format("{:7}  {:>8}  {:{}}  {}\n", entry.weight, percent(chance), count,
                            fmt::formatted_size("Of {} draws", *draws), entry.name);
    }
    for (const Message& note : list->notes) {
        json["notes"].push_back(note.english());
        text += fmt::format("Note: {}\n", note.english());
    }
    json["counts"] = counts;
    json["seed"] = std::to_string(*seed);
    return arguments.wantsJson() ? json.dump() + '\n' : text;
}

} // namespace alea::cli
