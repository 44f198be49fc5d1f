#pragma once

#include "engine/text/message.h"

#include <filesystem>
#include <string>
#include <string_view>

// What io/file.h does, with failures that give the bare cause. The caller says what it is about.
namespace alea::internal {

[[nodiscard]] Result<std::string> readBytes(const std::filesystem::path& path, int maxMegabytes);
[[nodiscard]] Result<void> replaceBytes(const std::filesystem::path& path, std::string_view bytes);
[[nodiscard]] Result<void> removeBytes(const std::filesystem::path& path);

/// Removes the temporary files that a killed replaceBytes() has left in that folder.
void clearLeftovers(const std::filesystem::path& folder);

} // namespace alea::internal
