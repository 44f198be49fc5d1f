#pragma once

#include "app/common/single_instance.h"

namespace alea::app {
class Context;
}

namespace alea::gui {

class MainWindow;

/// What this process would hand to an Alea that is running already.
[[nodiscard]] app::SingleInstance::Request requestOf(const QStringList& words);

/// Raises the window, and does there what a second start was asked.
void serve(const app::SingleInstance::Request& request, app::Context& context, MainWindow& window);

/// Tells the user, in that language, why this start gives up.
void explainUnanswered(const QString& language);

} // namespace alea::gui
