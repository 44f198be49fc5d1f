#pragma once

#include "engine/text/message.h"

#include <filesystem>
#include <string>
#include <string_view>

namespace alea::io {

inline constexpr int kMaxFileMegabytes = 32;

/// Reads a whole regular file of at most that size. A failure names the file.
[[nodiscard]] Result<std::string> readFile(const std::filesystem::path& path,
                                           int maxMegabytes = kMaxFileMegabytes);

/// Writes a file so that, whatever happens, it holds either all the old bytes or all the new ones.
/// It clears the folder of the temporary files of killed calls. A failure names the file.
[[nodiscard]] Result<void> replaceFile(const std::filesystem::path& path, std::string_view bytes);

/// A file that is not there is no failure. A failure names the file.
[[nodiscard]] Result<void> removeFile(const std::filesystem::path& path);

/// Puts a file's name before a message about its content.
[[nodiscard]] Message inFile(const std::filesystem::path& path, const Message& cause);

/// Whether a reader refused a document because a later release wrote it. It is not damaged.
[[nodiscard]] bool isFromNewerVersion(const Message& refusal);

} // namespace alea::io
