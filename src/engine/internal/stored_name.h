#pragma once

#include <string>
#include <string_view>

namespace alea::internal {

/// The "name" of a stored document, such as a hero, even if the file is damaged further on or from
/// a newer version. Empty if there is none to be read.
[[nodiscard]] std::string storedName(std::string_view bytes);

} // namespace alea::internal
