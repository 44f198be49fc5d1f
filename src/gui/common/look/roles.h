#pragma once

#include <QString>

class QFont;
class QLabel;
class QScrollArea;
class QWidget;

namespace alea::gui {

/// What a widget is for, which decides how it looks. A form gives a widget the dynamic string
/// property "role", with the name in lower case.
enum class Role {
    Plain,
    /// Labels: the tab's answer in very large type, and a section's title or a verdict.
    Answer,
    Heading,
    /// Labels: the small capitals above a part of a card.
    Caption,
    /// Labels: an explanation, good news, and bad news or an error.
    Muted,
    Good,
    Bad,
    /// Labels: a verdict in the size of a heading.
    GoodHeading,
    BadHeading,
    /// The one button that a player presses most.
    Primary,
    /// A QFrame with the shape StyledPanel that groups things on a rounded surface.
    Card,
    /// A field whose text was refused.
    Invalid,
};

void setRole(QWidget* widget, Role role);
[[nodiscard]] Role roleOf(const QWidget* widget);
[[nodiscard]] QFont fontOf(Role role);
/// Gives a widget the font and colour of its role; the style and the theme call this.
void applyRole(QWidget* widget);

/// Fades a result that no longer belongs to the input.
void setDimmed(QWidget* widget, bool dimmed);

/// Lets the surface of a card show through a scroll area on it.
void showThrough(QScrollArea* area);

/// For a label that takes no room while it has nothing to say.
void setTextOrHide(QLabel* label, const QString& text);

/// Makes text safe for a tooltip, which would otherwise guess at markup. Labels need nothing:
/// the style makes them plain unless they ask for rich text.
[[nodiscard]] QString plainTip(const QString& text);

} // namespace alea::gui
