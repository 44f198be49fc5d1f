#pragma once

#include "gui/common/help_topic.h"

#include <QStringList>

namespace alea::gui {

/// In the order of HelpTopic.
[[nodiscard]] QStringList helpTitles();
/// As HTML, in the current language and theme.
[[nodiscard]] QString helpOn(HelpTopic topic);

} // namespace alea::gui
