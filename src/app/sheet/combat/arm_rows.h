#pragma once

#include "engine/internal/combat/fight.h"

#include <QString>

namespace alea::app {

/// A line of the Combat page, with the values as they count now. A text is empty for a roll that
/// the line lacks, and "?" for one that must be asked.
struct ArmRow {
    /// Nothing for dodging.
    std::optional<combat::Arm> arm;
    QString name;
    QString attack{};
    QString defence{};
    QString damage{};
};

/// Each weapon and shield, then dodging. `member` is the hero in the fight.
[[nodiscard]] std::vector<ArmRow> armRows(const hero::Hero& hero, const combat::Member& member);

} // namespace alea::app
