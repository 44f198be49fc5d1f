#pragma once

#include "engine/probability/distribution.h"

#include <iosfwd>
#include <map>
#include <string>

/// What the commands for formulas and for programs share.
namespace alea::cli {

/// The bytes that a calculation may take in this process.
[[nodiscard]] double roomForOdds();

[[nodiscard]] std::string statisticsLine(const Distribution& distribution);
[[nodiscard]] std::string chanceTable(const Distribution& distribution,
                                      const std::map<Outcome, std::string>& labels = {});

/// Adds "total" and "weights" to an open JSON object.
void writeWeights(std::ostream& stream, const Distribution& distribution);

} // namespace alea::cli
