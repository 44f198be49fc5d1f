#pragma once

#include "engine/text/detail/catalogue.h"

namespace alea::msg {

inline constexpr auto kInFile = ALEA_TEXT("io", "%1: %2");
inline constexpr auto kNoSuchFile = ALEA_TEXT("io", "There is no such file or folder.");
inline constexpr auto kNotAFile = ALEA_TEXT("io", "This is a folder or a device, not a file.");
inline constexpr auto kNoPermission = ALEA_TEXT("io", "Permission is denied.");
inline constexpr auto kDiskFull = ALEA_TEXT("io", "The disk is full or a size limit is reached.");
inline constexpr auto kSystemError = ALEA_TEXT("io", "The system reports: %1.");
inline constexpr auto kTooLarge = ALEA_TEXT("io", "The file is larger than the limit of %1 MB.");
inline constexpr auto kEmptyFile = ALEA_TEXT("io", "The file is empty.");
inline constexpr auto kBrokenText = ALEA_TEXT("io", "The file's %1 text is cut or damaged.");
inline constexpr auto kNotUtf8 =
    ALEA_TEXT("io", "Line %1 of the file has a byte that is not UTF-8 text.");
inline constexpr auto kTooDeep =
    ALEA_TEXT("io", "The file is nested deeper than the limit of %1 levels.");
inline constexpr auto kCutShort = ALEA_TEXT("io", "The file is cut short: its end is missing.");
inline constexpr auto kBadJson = ALEA_TEXT("io", "The file is not valid JSON at line %1.");
inline constexpr auto kWrongFormat = ALEA_TEXT("io", "This is not a file of the format “%1”.");
inline constexpr auto kNewerVersion = ALEA_TEXT(
    "io",
    "A newer Alea wrote this file (format version %1; this Alea reads up to %2). Update Alea to open it.");
inline constexpr auto kMissingField = ALEA_TEXT("io", "The entry “%1” is missing.");
inline constexpr auto kBadField =
    ALEA_TEXT("io", "The entry “%1” has a value that is not allowed.");
inline constexpr auto kFieldName = ALEA_TEXT("io", "The entry “%1”");

} // namespace alea::msg
