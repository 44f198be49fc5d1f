#pragma once

#include "engine/probability/probability.h"
#include "engine/text/message.h"

#include <cstdint>
#include <filesystem>
#include <iosfwd>
#include <string>

namespace alea {

void PrintTo(const Message& message, std::ostream* stream);
void PrintTo(const Probability& chance, std::ostream* stream);

} // namespace alea

namespace alea::test {

/// A path below the project's root, such as "tests/fixtures/hero/version1.alea".
std::filesystem::path sourcePath(const std::string& relative);

/// A file's bytes. It throws if the file cannot be read, which fails the test.
std::string contentOf(const std::filesystem::path& path);

/// The English text of a refusal, or "accepted".
template <typename T>
std::string refusalOf(const Result<T>& result) {
    return result ? "accepted" : result.error().english();
}

/// A new empty folder that goes away with this object.
class TemporaryFolder {
public:
    TemporaryFolder();
    TemporaryFolder(const TemporaryFolder&) = delete;
    TemporaryFolder& operator=(const TemporaryFolder&) = delete;
    ~TemporaryFolder();

    [[nodiscard]] const std::filesystem::path& path() const { return path_; }
    /// Puts a file into the folder and gives its path.
    std::filesystem::path write(const std::string& name, const std::string& bytes) const;

private:
    std::filesystem::path path_;
};

/// While it lives, writing a file past `bytes` fails as on a full disk.
class FileSizeLimit {
public:
    explicit FileSizeLimit(std::uint64_t bytes);
    FileSizeLimit(const FileSizeLimit&) = delete;
    FileSizeLimit& operator=(const FileSizeLimit&) = delete;
    ~FileSizeLimit();

private:
    std::uint64_t previous_;
};

} // namespace alea::test
