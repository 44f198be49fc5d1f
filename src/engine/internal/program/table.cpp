#include "engine/internal/program/table.h"

#include <algorithm>

namespace alea::program {

std::string onOneLine(std::string text) {
    std::ranges::replace_if(text, [](unsigned char c) { return c < ' ' || c == 0x7F; }, ' ');
    return text.erase(0, text.find_first_not_of(' '));
}

bool hasLabels(std::span<const Output> outputs) {
    return std::ranges::any_of(outputs,
                               [](const Output& output) { return !output.labels.empty(); });
}

void addRows(internal::TableWriter& table, const Output& output, bool withLabels) {
    if (!output.odds) {
        return;
    }
    const std::string name = onOneLine(output.name);
    internal::forEachChance(*output.odds, [&](Outcome outcome, const auto&... chances) {
        table.text(name).whole(outcome);
        if (withLabels) {
            table.text(output.labels.contains(outcome) ? onOneLine(output.labels.at(outcome)) : "");
        }
        (table.chance(chances), ...);
        table.endRow();
    });
}

} // namespace alea::program
