#pragma once

#include "engine/hero/log_entry.h"

#include <QString>

namespace alea::app {

/// A line of the log, with the date unless that is today.
[[nodiscard]] QString logText(const hero::LogEntry& entry, bool alwaysDated = false);

} // namespace alea::app
