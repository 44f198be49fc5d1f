#pragma once

#include "engine/internal/program/stored.h"

namespace alea::app {

/// With names, comments and labels in the language of the moment. A first start shows the first.
[[nodiscard]] std::vector<program::NamedText> programExamples();
[[nodiscard]] bool isProgramExample(const std::string& text);

} // namespace alea::app
