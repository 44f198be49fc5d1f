#pragma once

#include <Qt>

namespace alea::app {

/// What the sheet's models tell their views beyond Qt's own roles.
enum ItemRole {
    /// The ends of the range of an editable number.
    MinimumRole = Qt::UserRole,
    MaximumRole,
    /// Whether a roll passed; nothing before the roll.
    PassedRole,
    /// True for text that matters less than its neighbours.
    MutedRole,
    /// True for a cell that invites typing.
    FieldRole,
};

} // namespace alea::app
