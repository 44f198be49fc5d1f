#include "engine/io/file.h"

#include "engine/text/detail/common_messages.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <system_error>

namespace alea::io {
namespace {

namespace fs = std::filesystem;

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

std::unexpected<Message> failure(const fs::path& path, const Message& cause) {
    return std::unexpected(inFile(path, cause));
}

/// Gives 0, or the errno of the step that failed.
int writeAndSync(const fs::path& path, std::string_view bytes, const struct stat* replaced) {
    const Descriptor file(path, O_WRONLY | O_CREAT | O_TRUNC | O_NOFOLLOW);
    if (!file.isOpen()) {
        return errno;
    }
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

Result<std::string> readFile(const fs::path& path, int maxMegabytes) {
    // Without O_NONBLOCK, opening a named pipe would wait for a writer.
    const Descriptor file(path, O_RDONLY | O_NONBLOCK);
    struct stat status{};
    if (!file.isOpen() || ::fstat(file.number(), &status) != 0) {
        return failure(path, systemCause(errno));
    }
    if (!S_ISREG(status.st_mode)) {
        return failure(path, Message(msg::kNotAFile));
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
            return failure(path, systemCause(errno));
        }
    }
    return failure(path, {msg::kTooLarge, {maxMegabytes}});
}

Result<void> replaceFile(const fs::path& path, std::string_view bytes) {
    struct stat replaced{};
    const bool exists = ::stat(path.c_str(), &replaced) == 0;
    if (exists && !S_ISREG(replaced.st_mode)) {
        return failure(path, Message(msg::kNotAFile));
    }

    // A symbolic link stays a link: the file behind it is replaced.
    std::error_code unresolved;
    const fs::path resolved = fs::canonical(path, unresolved);
    const fs::path& target = unresolved ? path : resolved;
    const fs::path temporary =
        target.parent_path() / (".alea-" + std::to_string(::gettid()) + ".tmp");

    int error = writeAndSync(temporary, bytes, exists ? &replaced : nullptr);
    if (error == 0 && ::rename(temporary.c_str(), target.c_str()) != 0) {
        error = errno;
    }
    if (error != 0) {
        ::unlink(temporary.c_str());
        return failure(path, systemCause(error));
    }
    syncFolderOf(target);
    return {};
}

Result<void> removeFile(const fs::path& path) {
    if (::unlink(path.c_str()) != 0 && errno != ENOENT) {
        return failure(path, systemCause(errno));
    }
    return {};
}

Message inFile(const fs::path& path, const Message& cause) {
    return {msg::kInFile, {(path.has_filename() ? path.filename() : path).string(), cause}};
}

bool isFromNewerVersion(const Message& refusal) {
    return refusal.is(msg::kNewerVersion);
}

} // namespace alea::io
