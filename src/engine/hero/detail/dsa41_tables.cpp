#include "engine/hero/detail/dsa41_tables.h"

#include <algorithm>

namespace alea::hero::detail {

const TsvTable& traitsTable41() {
    static const TsvTable table("dsa41-traits");
    return table;
}

const TsvTable& armourTable41() {
    static const TsvTable table("dsa41-armour");
    return table;
}

std::optional<TraitKind> kindOfTrait41(std::string_view name) {
    const std::string_view kind = traitsTable41().find(name)["kind"];
    if (kind.empty()) {
        return std::nullopt;
    }
    return kind == "advantage"      ? TraitKind::Advantage
           : kind == "disadvantage" ? TraitKind::Disadvantage
           : kind == "bad trait"    ? TraitKind::BadTrait
                                    : TraitKind::Ability;
}

std::optional<Armour> armourOf41(std::string_view name, const ArmourChanges41& changes) {
    constexpr std::array kPercentOfBody{10, 20, 20, 20, 5, 5, 10, 10};
    static_assert(kArmourUnit == 100);
    const auto row = armourTable41().find(name);
    const auto field = [&](std::size_t i) {
        return changes[i].value_or(row.number(kArmourFields41[i]));
    };
    bool known = static_cast<bool>(row);
    int protection = 0;
    for (std::size_t i = 0; i < kPercentOfBody.size(); ++i) {
        protection += kPercentOfBody[i] * field(i);
        known = known || changes[i].has_value();
    }
    if (!known) {
        return std::nullopt;
    }
    const int stars = field(kPercentOfBody.size());
    const int halving = 1 << std::clamp(stars, 0, 16);
    const int encumbrance = row["extra"] == "yes" ? (protection + (halving / 2)) / halving
                                                  : protection - (kArmourUnit * stars);
    return Armour{std::clamp(protection, kArmourRange.min, kArmourRange.max),
                  std::clamp(encumbrance, kArmourRange.min, kArmourRange.max)};
}

} // namespace alea::hero::detail
