#pragma once

#include <QColor>

#include <array>

namespace alea::gui {

/// The spacing grid: gaps and margins are multiples of this.
inline constexpr int kGap = 8;
inline constexpr double kCornerRadius = 6;

struct Colours {
    bool dark = false;
    QColor window;
    /// The ground of cards, fields, tables and charts.
    QColor surface;
    QColor border;
    QColor text;
    QColor mutedText;
    QColor accent;
    QColor onAccent;
    /// Bars that are not the answer.
    QColor neutral;
    QColor good;
    QColor bad;
    /// Safe for colour-blind eyes, the accent first; the rest after Okabe and Ito.
    std::array<QColor, 8> series;
};

/// The colours of the theme in use. Ask when painting, and again in whenLooksChange().
[[nodiscard]] const Colours& colours();

/// `share` of the way from one colour to the other.
[[nodiscard]] QColor mix(const QColor& from, const QColor& to, double share);
/// Near black or white, whichever reads better on `ground`.
[[nodiscard]] QColor textOn(const QColor& ground);

enum class Theme { System, Light, Dark };

/// Styles the whole application. `textScale` is 1 for the system's size of text.
void applyLooks(Theme theme, double textScale);

} // namespace alea::gui
