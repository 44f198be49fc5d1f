#include "engine/internal/roulette/own_wheel.h"
#include "engine/io/detail/json_document.h"
#include "engine/roulette/formats.h"

#include <array>
#include <charconv>
#include <cstdio>

namespace alea::roulette {
namespace {

using io::detail::Field;
using io::detail::writeEach;
using nlohmann::ordered_json;

constexpr io::detail::Format kWheelsFormat{"alea-wheels", 2};
constexpr std::array<std::string_view, 5> kPalettes{"bold", "pastel", "rainbow", "earth", "night"};
constexpr std::array<std::string_view, 4> kBackdrops{"theme", "green", "blue", "magenta"};

std::string readName(const Field& field) {
    std::string name = field.text();
    if (!checkName(name)) {
        field.reject();
    }
    return name;
}

bool readFlag(const Field& field) {
    return field.exists() && field.boolean();
}

Slice readSlice(const Field& field) {
    Slice slice{readName(field["name"]), field["weight"].integer(kWheelWeights),
                readFlag(field["removed"]), readFlag(field["won"])};
    if (const Field colour = field["colour"]; colour.exists()) {
        const std::string code = colour.text();
        const char* const end = code.data() + code.size();
        if (code.size() != 7 || code[0] != '#' ||
            std::from_chars(&code[1], end, slice.colour.emplace(), 16).ptr != end) {
            colour.reject();
        }
    }
    return slice;
}

ordered_json writeSlice(const Slice& slice) {
    ordered_json json{{"name", slice.name}, {"weight", slice.weight}};
    if (slice.isMarked()) {
        json["removed"] = slice.isAbsent;
        json["won"] = slice.hasWon;
    }
    if (slice.colour) {
        std::array<char, 8> code{};
        std::snprintf(code.data(), code.size(), "#%06x", *slice.colour & 0xFFFFFFU);
        json["colour"] = code.data();
    }
    return json;
}

/// Version 1 had one mark for both. Whoever is in the history has won.
void tellWinnersFromAbsent(OwnWheel& wheel) {
    for (Slice& slice : wheel.entries) {
        if (slice.isAbsent && std::ranges::count(wheel.history, slice.name, &Win::name) > 0) {
            slice.isAbsent = false;
            slice.hasWon = true;
        }
    }
}

void readVersion2(const Field& field, OwnWheel& wheel) {
    const auto times = field["times"].each(&Field::text);
    if (times.size() != wheel.history.size()) {
        field["times"].reject();
    }
    for (std::size_t i = 0; i < std::min(times.size(), wheel.history.size()); ++i) {
        wheel.history[i].time = times[i];
    }
    wheel.teams = field["teams"].each([](const Field& team) { return team.each(readName); });
    if (field["draft"].exists()) {
        wheel.draft = field["draft"].text();
    }
    wheel.choices.palette = field["palette"].keyword<Palette>(kPalettes);
    wheel.choices.backdrop = field["backdrop"].keyword<Backdrop>(kBackdrops);
    wheel.choices.removesWinners = field["removes_winners"].boolean();
    wheel.choices.winnersAtOnce = field["winners_at_once"].integer(kWinnersAtOnce);
}

OwnWheel readOwnWheel(const Field& field, bool isVersion1) {
    OwnWheel wheel{readName(field["title"]), field["entries"].each(readSlice),
                   field["history"].each([](const Field& name) { return Win{readName(name)}; })};
    if (!wheelOf(entriesOf(wheel.entries))) {
        field["entries"].reject();
    }
    isVersion1 ? tellWinnersFromAbsent(wheel) : readVersion2(field, wheel);
    return wheel;
}

ordered_json writeOwnWheel(const OwnWheel& wheel) {
    ordered_json json{{"title", wheel.title},
                      {"entries", writeEach(wheel.entries, writeSlice)},
                      {"history", writeEach(wheel.history, &Win::name)},
                      {"times", writeEach(wheel.history, &Win::time)},
                      {"teams", wheel.teams},
                      {"palette", io::detail::wordOf(kPalettes, wheel.choices.palette)},
                      {"backdrop", io::detail::wordOf(kBackdrops, wheel.choices.backdrop)},
                      {"removes_winners", wheel.choices.removesWinners},
                      {"winners_at_once", wheel.choices.winnersAtOnce}};
    if (wheel.draft) {
        json["draft"] = *wheel.draft;
    }
    return json;
}

} // namespace

std::string writeOwnWheels(const std::vector<OwnWheel>& wheels) {
    return io::detail::writeDocument(kWheelsFormat, {{"wheels", writeEach(wheels, writeOwnWheel)}});
}

Result<std::vector<OwnWheel>> readOwnWheels(std::string_view bytes) {
    return io::detail::readDocument<std::vector<OwnWheel>>(
        bytes, kWheelsFormat, [](const Field& root) {
            return root["wheels"].each([&](const Field& wheel) {
                return readOwnWheel(wheel, root["version"].raw() == 1);
            });
        });
}

std::string writeWheels(const std::vector<NamedWheel>& wheels) {
    std::vector<OwnWheel> own;
    for (const NamedWheel& named : wheels) {
        own.push_back({named.title, slicesOf(named.entries)});
        for (const std::string& name : named.history) {
            own.back().history.push_back({name});
        }
        tellWinnersFromAbsent(own.back());
    }
    return writeOwnWheels(own);
}

Result<std::vector<NamedWheel>> readWheels(std::string_view bytes) {
    const auto own = readOwnWheels(bytes);
    if (!own) {
        return std::unexpected(own.error());
    }
    std::vector<NamedWheel> wheels;
    for (const OwnWheel& wheel : *own) {
        wheels.push_back({wheel.title, entriesOf(wheel.entries), {}});
        std::ranges::transform(wheel.history, std::back_inserter(wheels.back().history),
                               &Win::name);
    }
    return wheels;
}

} // namespace alea::roulette
