#pragma once

#include "engine/probability/distribution.h"

#include <functional>
#include <string>

namespace alea {

/// One outcome's chances as plain decimals with a point, correctly rounded to 15 significant
/// digits. A chance below 1e-15 has an exponent, as in "1.5e-2000".
struct CsvRow {
    Outcome value = 0;
    std::string exactly;
    std::string atLeast;
    std::string atMost;
};

/// Calls `visit` for each outcome, ascending, until it returns false.
void forEachCsvRow(const Distribution& distribution,
                   const std::function<bool(const CsvRow&)>& visit);

/// The header "value,exactly,at_least,at_most" and a line for each outcome.
[[nodiscard]] std::string toCsv(const Distribution& distribution);

/// One chance in the form of a CsvRow's.
[[nodiscard]] std::string csvDecimal(const Probability& chance);

} // namespace alea
