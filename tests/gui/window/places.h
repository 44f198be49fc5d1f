#pragma once

#include "gui/common/help_topic.h"
#include "gui/window/main_window.h"

#include <vector>

namespace alea::gui {

/// One of the window's pages, and the way there.
struct Place {
    const char* name;
    Page tab;
    HelpTopic help;
    void (*go)(MainWindow&);

    void visit(MainWindow& window) const;
};

/// Each can be reached from a first start, and from the one before it.
[[nodiscard]] const std::vector<Place>& allPlaces();

} // namespace alea::gui
