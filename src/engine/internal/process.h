#pragma once

namespace alea::internal {

/// Lets a program live within the limits that a system may set on its files and its memory.
/// It comes first in main(), before any thread starts.
void adaptToResourceLimits();

/// The bytes that the system lets this process have, as by `ulimit -v`. It may be infinite.
[[nodiscard]] double memoryLimit();

} // namespace alea::internal
