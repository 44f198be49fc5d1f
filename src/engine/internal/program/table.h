#pragma once

#include "engine/internal/program/program.h"
#include "engine/internal/table_writer.h"

namespace alea::program {

[[nodiscard]] bool hasLabels(std::span<const Output> outputs);

/// Adds a row for each outcome: the output's name, the value, its label if `withLabels`, and the
/// chances of exactly, at least and at most.
void addRows(internal::TableWriter& table, const Output& output, bool withLabels);

} // namespace alea::program
