#include "engine/io/file.h"

#include "engine/internal/file_system.h"
#include "engine/io/detail/messages.h"

namespace alea::io {
namespace {

namespace fs = std::filesystem;

template <typename T>
Result<T> namingFile(const fs::path& path, Result<T> result) {
    return result ? std::move(result) : std::unexpected(inFile(path, result.error()));
}

} // namespace

Result<std::string> readFile(const fs::path& path, int maxMegabytes) {
    return namingFile(path, internal::readBytes(path, maxMegabytes));
}

Result<void> replaceFile(const fs::path& path, std::string_view bytes) {
    internal::clearLeftovers(path.has_parent_path() ? path.parent_path() : ".");
    return namingFile(path, internal::replaceBytes(path, bytes));
}

Result<void> removeFile(const fs::path& path) {
    return namingFile(path, internal::removeBytes(path));
}

Message inFile(const fs::path& path, const Message& cause) {
    return {msg::kInFile, {(path.has_filename() ? path.filename() : path).string(), cause}};
}

bool isFromNewerVersion(const Message& refusal) {
    return refusal.is(msg::kNewerVersion);
}

} // namespace alea::io
