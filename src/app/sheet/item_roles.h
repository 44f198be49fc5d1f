#pragma once

#include <Qt>

namespace alea::app {

/// What the sheet's models tell their views beyond Qt's own roles.
enum ItemRole {
    /// A chance from 0 to 1, to draw as a bar; nothing where there is no chance.
    ShareRole = Qt::UserRole,
    /// True for a row that only names the group below it.
    HeadingRole,
    /// The ends of the range of an editable number.
    MinimumRole,
    MaximumRole,
    /// Whether a roll passed; nothing before the roll.
    PassedRole,
    /// Whether a talent is a favourite, in the column of stars.
    PinnedRole,
    /// True for text that matters less than its neighbours.
    MutedRole,
    /// True for a cell that invites typing.
    FieldRole,
};

} // namespace alea::app
