#pragma once

#include "gui/window/main_window.h"

#include <QStringList>

#include <cstdint>
#include <expected>
#include <optional>

namespace alea::gui {

/// What the command line of `alea` asks for.
struct Launch {
    QStringList files;
    std::optional<Page> page;
    QString language;
    std::optional<std::uint64_t> seed;
};

/// Text to print instead of opening the window: the help, the version, or with status 2 a refusal.
struct EarlyExit {
    QString text;
    int status = 0;
};

/// Needs no QApplication, and so no display. `words` starts with the program's name.
[[nodiscard]] std::expected<Launch, EarlyExit> readCommandLine(const QStringList& words);

} // namespace alea::gui
