#include "engine/internal/dice/scenario.h"
#include "engine/io/detail/json_document.h"

#include <array>
#include <utility>

namespace alea::dice {
namespace {

using io::detail::Field;
using io::detail::wordOf;
using io::detail::writeEach;

constexpr io::detail::Format kScenariosFormat{"alea-formulas", 2};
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

Entry readEntry(const Field& item) {
    return {.formula = item["formula"].text(),
            .name = item["name"].exists() ? item["name"].text() : "",
            .dialect = item["dialect"].keyword<Dialect>(kDialectKeys),
            .target = item["target"].exists() ? std::optional(readOutcome(item["target"]))
                                              : std::nullopt};
}

Setup readSetup(const Field& field) {
    Setup setup{.name = field["name"].text(),
                .comparison = field["comparison"].keyword<Comparison>(kComparisonKeys),
                .target = readOutcome(field["target"]),
                .rolls = field["rolls"].integer(kRollsRange),
                .depth = field["depth"].integer(kDepthRange)};
    setup.entries = field["formulas"].each(readEntry);
    if (setup.entries.empty() || setup.entries.size() > kMaxCompared) {
        field["formulas"].reject();
    } else if (auto& first = setup.entries.front().target) {
        setup.target = *std::exchange(first, std::nullopt);
    }
    return setup;
}

Scenario readScenario(const Field& field) {
    Scenario scenario{readSetup(field)};
    scenario.targetChosen = !field["target_chosen"].exists() || field["target_chosen"].boolean();
    if (const Field sweep = field["sweep"]; sweep.exists()) {
        scenario.variable = {sweep["name"].text(), sweep["from"].integer(kSweepRange),
                             sweep["to"].integer(kSweepRange), sweep["value"].integer(kSweepRange)};
    }
    return scenario;
}

nlohmann::ordered_json entryJson(const Entry& entry) {
    nlohmann::ordered_json item{{"formula", entry.formula},
                                {"dialect", wordOf(kDialectKeys, entry.dialect)}};
    if (!entry.name.empty()) {
        item["name"] = entry.name;
    }
    if (entry.target) {
        item["target"] = *entry.target;
    }
    return item;
}

nlohmann::ordered_json scenarioJson(const Scenario& scenario) {
    const auto& [setup, targetChosen, variable] = scenario;
    nlohmann::ordered_json item{{"name", setup.name},
                                {"formulas", writeEach(setup.entries, entryJson)},
                                {"comparison", wordOf(kComparisonKeys, setup.comparison)},
                                {"target", setup.target},
                                {"rolls", setup.rolls},
                                {"depth", setup.depth}};
    if (!targetChosen) {
        item["target_chosen"] = false;
    }
    if (variable != Variable()) {
        item["sweep"] = {{"name", variable.name},
                         {"from", variable.from},
                         {"to", variable.to},
                         {"value", variable.value}};
    }
    return item;
}

} // namespace

Result<std::vector<Scenario>> readScenarios(std::string_view bytes) {
    return io::detail::readDocument<std::vector<Scenario>>(
        bytes, kScenariosFormat,
        [](const Field& root) { return root["saved"].each(readScenario); });
}

std::string writeScenarios(std::span<const Scenario> scenarios) {
    const bool fitsVersion1 = std::ranges::all_of(scenarios, [](const Scenario& one) {
        return one.targetChosen && one.variable == Variable();
    });
    return io::detail::writeDocument(
        {kScenariosFormat.name, fitsVersion1 ? 1 : kScenariosFormat.version},
        {{"saved", writeEach(scenarios, scenarioJson)}});
}

} // namespace alea::dice
