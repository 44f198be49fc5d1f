#pragma once

#include "engine/dsa/check.h"

#include <functional>
#include <string_view>

// The four numbers of a check, as people type them and as spreadsheets save them.
namespace alea::cli {

/// `check` with A1 A2 A3 V from text such as "12 13 14 7", "[12, 13, 14], 7" or "12/13/14 7".
[[nodiscard]] Result<dsa::Check> withValues(const dsa::Check& check, std::string_view text);

/// Passes on `check` with the values of each row of a file, up to the first refusal, which then
/// names its line. Empty rows and the headings above the first check are left out.
[[nodiscard]] Result<void> forEachCheck(const dsa::Check& check, std::string_view bytes,
                                        const std::function<Result<void>(const dsa::Check&)>& take);

} // namespace alea::cli
