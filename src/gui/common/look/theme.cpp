#include "gui/common/look/theme.h"

#include "gui/common/look/roles.h"
#include "gui/common/look/style.h"

#include <QApplication>
#include <QPalette>
#include <QToolTip>
#include <QWidget>

#include <cmath>

namespace alea::gui {
namespace {

const Colours& lightColours() {
    static const Colours kLight{
        .dark = false,
        .window = 0xf2f4f7,
        .surface = 0xffffff,
        .border = 0xd0d6df,
        .text = 0x1b2330,
        .mutedText = 0x5a6577,
        .accent = 0x1463c7,
        .onAccent = 0xffffff,
        .neutral = 0xb4bfce,
        .good = 0x087a58,
        .bad = 0xbb3b0c,
        .series = {0x1463c7, 0xe69f00, 0x009e73, 0xcc79a7, 0xd55e00, 0x56b4e9, 0xdccb2a, 0x6b7585},
    };
    return kLight;
}

const Colours& darkColours() {
    static const Colours kDark{
        .dark = true,
        .window = 0x171b22,
        .surface = 0x222833,
        .border = 0x3d4656,
        .text = 0xe8ecf2,
        .mutedText = 0xa2adbd,
        .accent = 0x62a5ff,
        .onAccent = 0x0c1626,
        .neutral = 0x566277,
        .good = 0x45cfa2,
        .bad = 0xff9466,
        .series = {0x62a5ff, 0xf0ad1f, 0x1fbf92, 0xdd8cb9, 0xef7420, 0xa5dcf7, 0xf0e442, 0x9aa5b5},
    };
    return kDark;
}

// Qt 6.4 cannot be asked for the system's colour scheme.
bool isDark(const QPalette& palette) {
    return palette.color(QPalette::Window).lightness() <
           palette.color(QPalette::WindowText).lightness();
}

QPalette paletteOf(const Colours& theme) {
    QPalette palette(theme.surface, theme.window);
    const auto set = [&](std::initializer_list<QPalette::ColorRole> roles, const QColor& colour) {
        for (const auto role : roles) {
            palette.setColor(role, colour);
        }
    };
    set({QPalette::Base, QPalette::ToolTipBase, QPalette::Light}, theme.surface);
    set({QPalette::AlternateBase}, mix(theme.surface, theme.window, 0.5));
    set({QPalette::Mid, QPalette::Midlight, QPalette::Dark}, theme.border);
    set({QPalette::Highlight, QPalette::Link}, theme.accent);
    set({QPalette::HighlightedText}, theme.onAccent);
    // Roles borrow these three, so that coloured labels follow a change of theme by themselves.
    set({QPalette::PlaceholderText}, theme.mutedText);
    set({QPalette::LinkVisited}, theme.good);
    set({QPalette::BrightText}, theme.bad);
    set({QPalette::ToolTipText}, theme.text);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
        palette.setColor(role, theme.text);
        palette.setColor(QPalette::Disabled, role, mix(theme.text, theme.window, 0.55));
    }
    return palette;
}

double luminance(const QColor& colour) {
    const auto linear = [](float channel) { return std::pow(static_cast<double>(channel), 2.2); };
    return 0.2126 * linear(colour.redF()) + 0.7152 * linear(colour.greenF()) +
           0.0722 * linear(colour.blueF());
}

} // namespace

const Colours& colours() {
    return isDark(QApplication::palette()) ? darkColours() : lightColours();
}

QColor mix(const QColor& from, const QColor& to, double share) {
    const auto between = [&](int a, int b) { return qRound(a + (b - a) * share); };
    return {between(from.red(), to.red()), between(from.green(), to.green()),
            between(from.blue(), to.blue()), between(from.alpha(), to.alpha())};
}

QColor textOn(const QColor& ground) {
    // Where the contrasts against both choices are equal.
    constexpr double kTurningPoint = 0.2;
    return luminance(ground) > kTurningPoint ? lightColours().text : QColor(Qt::white);
}

void applyLooks(Theme theme, double textScale) {
    // Taken before they are first overridden.
    static const bool kSystemIsDark = isDark(QApplication::palette());
    static const QFont kSystemFont = QApplication::font();
    constexpr double kSmallestPoints = 10;

    if (qobject_cast<Style*>(QApplication::style()) == nullptr) {
        QApplication::setStyle(new Style);
    }
    const bool dark = theme == Theme::Dark || (theme == Theme::System && kSystemIsDark);
    const QPalette palette = paletteOf(dark ? darkColours() : lightColours());
    QApplication::setPalette(palette);
    QToolTip::setPalette(palette);

    QFont font = kSystemFont;
    font.setPointSizeF(std::max(font.pointSizeF(), kSmallestPoints) * textScale);
    if (font != QApplication::font()) {
        QApplication::setFont(font);
        QToolTip::setFont(font);
        for (QWidget* widget : QApplication::allWidgets()) {
            applyRole(widget);
        }
    }
}

} // namespace alea::gui
