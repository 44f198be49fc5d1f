#pragma once

#include "engine/hero/detail/tsv_table.h"
#include "engine/internal/hero/profile.h"

#include <array>
#include <optional>
#include <string_view>

// The traits and gear of DSA 4.1, by Helden-Software's names.
namespace alea::hero::detail {

[[nodiscard]] const TsvTable& traitsTable41();
[[nodiscard]] const TsvTable& armourTable41();

[[nodiscard]] std::optional<TraitKind> kindOfTrait41(std::string_view name);

/// The table's columns, which are the elements of Helden-Software's `Rüstung` too.
inline constexpr std::array kArmourFields41{"kopf",       "brust",       "ruecken",
                                            "bauch",      "linkerarm",   "rechterarm",
                                            "linkesbein", "rechtesbein", "sterne"};
using ArmourChanges41 = std::array<std::optional<int>, kArmourFields41.size()>;

/// Nothing for a piece that the table lacks and whose zones the changes do not give.
[[nodiscard]] std::optional<Armour> armourOf41(std::string_view name,
                                               const ArmourChanges41& changes = {});

} // namespace alea::hero::detail
