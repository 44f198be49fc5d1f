#include "engine/internal/file_system.h"
#include "engine/io/detail/messages.h"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <system_error>

namespace alea::internal {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view kTemporaryPrefix = ".alea-";
constexpr std::string_view kTemporarySuffix = ".tmp";

class Descriptor {
public:
    Descriptor(const fs::path& path, int flags)
        : number_(::open(path.c_str(), flags | O_CLOEXEC, 0666)) {}
    Descriptor(const Descriptor&) = delete;
    Descriptor& operator=(const Descriptor&) = delete;
    ~Descriptor() {
        if (isOpen()) {
            ::close(number_);
        }
    }

    [[nodiscard]] bool isOpen() const { return number_ >= 0; }
    [[nodiscard]] int number() const { return number_; }

private:
    int number_;
};

Message systemCause(int error) {
    switch (error) {
    case ENOENT:
    case ENOTDIR:
        return Message(msg::kNoSuchFile);
    case EISDIR:
        return Message(msg::kNotAFile);
    case EACCES:
    case EPERM:
    case EROFS:
        return Message(msg::kNoPermission);
    case ENOSPC:
    case EDQUOT:
    case EFBIG:
        return Message(msg::kDiskFull);
    default:
        return {msg::kSystemError, {std::generic_category().message(error)}};
    }
}

/// Gives 0, or the errno of the step that failed.
int writeAndSync(const Descriptor& file, std::string_view bytes, const struct stat* replaced) {
    // The lock ends with this process, which is how clearLeftovers() knows a file that is in use.
    ::flock(file.number(), LOCK_EX | LOCK_NB);
    if (replaced != nullptr) {
        // Best effort: some file systems have no permissions to keep.
        ::fchmod(file.number(), replaced->st_mode & ACCESSPERMS);
    }
    while (!bytes.empty()) {
        const ssize_t written = ::write(file.number(), bytes.data(), bytes.size());
        if (written >= 0) {
            bytes.remove_prefix(static_cast<std::size_t>(written));
        } else if (errno != EINTR) {
            return errno;
        }
    }
    return ::fsync(file.number()) == 0 ? 0 : errno;
}

/// Makes a rename outlast a power cut. The file is whole either way, so a failure is no error.
void syncFolderOf(const fs::path& path) {
    const Descriptor folder(path.has_parent_path() ? path.parent_path() : ".", O_RDONLY);
    if (folder.isOpen()) {
        ::fsync(folder.number());
    }
}

} // namespace

Result<std::string> readBytes(const fs::path& path, int maxMegabytes) {
    // Without O_NONBLOCK, opening a named pipe would wait for a writer.
    const Descriptor file(path, O_RDONLY | O_NONBLOCK);
    struct stat status{};
    if (!file.isOpen() || ::fstat(file.number(), &status) != 0) {
        return std::unexpected(systemCause(errno));
    }
    if (!S_ISREG(status.st_mode)) {
        return refuse(msg::kNotAFile);
    }

    const std::size_t limit = static_cast<std::size_t>(maxMegabytes) << 20U;
    const auto size = static_cast<std::size_t>(status.st_size);
    std::string bytes;
    bytes.reserve(std::min(size, limit));
    std::array<char, 65'536> block{};
    while (size <= limit && bytes.size() <= limit) {
        const ssize_t count = ::read(file.number(), block.data(), block.size());
        if (count == 0) {
            return bytes;
        }
        if (count > 0) {
            bytes.append(block.data(), static_cast<std::size_t>(count));
        } else if (errno != EINTR) {
            return std::unexpected(systemCause(errno));
        }
    }
    return refuse(msg::kTooLarge, {maxMegabytes});
}

Result<void> replaceBytes(const fs::path& path, std::string_view bytes) {
    struct stat replaced{};
    const bool exists = ::stat(path.c_str(), &replaced) == 0;
    if (exists && !S_ISREG(replaced.st_mode)) {
        return refuse(msg::kNotAFile);
    }

    // A symbolic link stays a link: the file behind it is replaced.
    std::error_code unresolved;
    const fs::path resolved = fs::canonical(path, unresolved);
    const fs::path& target = unresolved ? path : resolved;
    const fs::path temporary =
        target.parent_path() /
        std::string(kTemporaryPrefix).append(std::to_string(::gettid())).append(kTemporarySuffix);

    const Descriptor file(temporary, O_WRONLY | O_CREAT | O_TRUNC | O_NOFOLLOW);
    int error = file.isOpen() ? writeAndSync(file, bytes, exists ? &replaced : nullptr) : errno;
    if (error == 0 && ::rename(temporary.c_str(), target.c_str()) != 0) {
        error = errno;
    }
    if (error != 0) {
        ::unlink(temporary.c_str());
        return std::unexpected(systemCause(error));
    }
    syncFolderOf(target);
    return {};
}

Result<void> removeBytes(const fs::path& path) {
    if (::unlink(path.c_str()) != 0 && errno != ENOENT) {
        return std::unexpected(systemCause(errno));
    }
    return {};
}

void clearLeftovers(const fs::path& folder) {
    std::error_code unreadable;
    for (fs::directory_iterator entry(folder, unreadable), end; entry != end;
         entry.increment(unreadable)) {
        const std::string name = entry->path().filename().string();
        if (name.starts_with(kTemporaryPrefix) && name.ends_with(kTemporarySuffix)) {
            const Descriptor file(entry->path(), O_RDONLY | O_NONBLOCK | O_NOFOLLOW);
            if (file.isOpen() && ::flock(file.number(), LOCK_SH | LOCK_NB) == 0) {
                ::unlink(entry->path().c_str());
            }
        }
    }
}

} // namespace alea::internal
