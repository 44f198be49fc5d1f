#include "engine/internal/program/table.h"

#include "engine/internal/one_line.h"

#include <algorithm>

namespace alea::program {

bool hasLabels(std::span<const Output> outputs) {
    return std::ranges::any_of(outputs,
                               [](const Output& output) { return !output.labels.empty(); });
}

void addRows(internal::TableWriter& table, const Output& output, bool withLabels) {
    if (!output.odds) {
        return;
    }
    const std::string name = internal::onOneLine(output.name);
    internal::forEachChance(*output.odds, [&](Outcome outcome, const auto&... chances) {
        table.text(name).whole(outcome);
        if (withLabels) {
            table.text(output.labels.contains(outcome)
                           ? internal::onOneLine(output.labels.at(outcome))
                           : "");
        }
        (table.chance(chances), ...);
        table.endRow();
    });
}

} // namespace alea::program
