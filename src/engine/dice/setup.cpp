#include "engine/dice/setup.h"

#include "engine/io/detail/json_document.h"

#include <algorithm>
#include <array>
#include <utility>

namespace alea::dice {
namespace {

using io::detail::Field;

constexpr io::detail::Format kSetupsFormat{"alea-formulas", 1};
// In the order of their enumerations.
constexpr std::array<std::string_view, 2> kDialectKeys{"standard", "roll20"};
constexpr std::array<std::string_view, 3> kComparisonKeys{"exactly", "at_least", "at_most"};

Outcome readOutcome(const Field& field) {
    const nlohmann::json& value = field.raw();
    const bool fits = value.is_number_unsigned()
                          ? std::in_range<Outcome>(value.get<std::uint64_t>())
                          : value.is_number_integer();
    if (!fits) {
        field.reject();
        return 0;
    }
    return value.get<Outcome>();
}

Setup readSetup(const Field& field) {
    Setup setup{.name = field["name"].text(),
                .comparison = field["comparison"].keyword<Comparison>(kComparisonKeys),
                .target = readOutcome(field["target"]),
                .rolls = field["rolls"].integer(kRollsRange),
                .depth = field["depth"].integer(kDepthRange)};
    for (const Field& item : field["formulas"].items()) {
        Entry entry{.formula = item["formula"].text(),
                    .name = item["name"].exists() ? item["name"].text() : "",
                    .dialect = item["dialect"].keyword<Dialect>(kDialectKeys)};
        if (item["target"].exists()) {
            entry.target = readOutcome(item["target"]);
        }
        setup.entries.push_back(std::move(entry));
    }
    if (setup.entries.empty() || setup.entries.size() > kMaxCompared) {
        field["formulas"].reject();
    } else if (auto& first = setup.entries.front().target) {
        setup.target = *std::exchange(first, std::nullopt);
    }
    return setup;
}

nlohmann::ordered_json setupJson(const Setup& setup) {
    auto formulas = nlohmann::ordered_json::array();
    for (const Entry& entry : setup.entries) {
        nlohmann::ordered_json item{
            {"formula", entry.formula},
            {"dialect", kDialectKeys.at(static_cast<std::size_t>(entry.dialect))}};
        if (!entry.name.empty()) {
            item["name"] = entry.name;
        }
        if (entry.target) {
            item["target"] = *entry.target;
        }
        formulas.push_back(std::move(item));
    }
    return {{"name", setup.name},
            {"formulas", std::move(formulas)},
            {"comparison", kComparisonKeys.at(static_cast<std::size_t>(setup.comparison))},
            {"target", setup.target},
            {"rolls", setup.rolls},
            {"depth", setup.depth}};
}

} // namespace

Result<std::vector<Setup>> readSetups(std::string_view bytes) {
    const auto document = io::detail::openDocument(bytes, kSetupsFormat);
    if (!document) {
        return std::unexpected(document.error());
    }
    std::optional<Message> error;
    std::vector<Setup> setups;
    for (const Field& item : Field(*document, error)["saved"].items()) {
        setups.push_back(readSetup(item));
    }
    if (error) {
        return std::unexpected(*error);
    }
    return setups;
}

std::string writeSetups(std::span<const Setup> setups) {
    auto saved = nlohmann::ordered_json::array();
    for (const Setup& setup : setups) {
        saved.push_back(setupJson(setup));
    }
    return io::detail::writeDocument(kSetupsFormat, {{"saved", std::move(saved)}});
}

} // namespace alea::dice
