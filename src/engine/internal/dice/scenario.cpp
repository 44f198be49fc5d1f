#include "engine/internal/dice/scenario.h"

#include "engine/dice/detail/messages.h"

#include <algorithm>

namespace alea::dice {

ParseOptions Scenario::optionsFor(const Entry& entry) const {
    ParseOptions options{entry.dialect, setup.depth};
    if (!variable.name.empty() && findParameter(entry.formula, entry.dialect) == variable.name) {
        options.parameter = {variable.name, variable.valueInRange()};
    }
    return options;
}

bool Scenario::usesVariable() const {
    return std::ranges::any_of(
        setup.entries, [this](const Entry& one) { return optionsFor(one).parameter.has_value(); });
}

void Scenario::adoptVariable() {
    if (usesVariable()) {
        return;
    }
    for (const Entry& entry : setup.entries) {
        if (auto name = variableIn(entry)) {
            variable.name = std::move(*name);
            return;
        }
    }
}

std::optional<std::string> variableIn(const Entry& entry) {
    auto name = findParameter(entry.formula, entry.dialect);
    // No one value suits every place: 1 sides cannot explode, and 6 of them never reach 8.
    for (const Outcome value : {1, 2, 6, 20}) {
        if (name && Formula::parse(entry.formula,
                                   {.dialect = entry.dialect, .parameter = {{*name, value}}})) {
            return name;
        }
    }
    return std::nullopt;
}

bool hasSeveralNames(const Entry& entry) {
    const auto name = findParameter(entry.formula, entry.dialect);
    if (!name) {
        return false;
    }
    const auto formula =
        Formula::parse(entry.formula, {.dialect = entry.dialect, .parameter = {{*name, 2}}});
    return !formula && (formula.error().is(msg::dice::kUnknownName) ||
                        formula.error().is(msg::dice::kNotTheParameter));
}

} // namespace alea::dice
