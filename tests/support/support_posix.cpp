#include "engine/io/file.h"
#include "support/support.h"

#include <gtest/gtest.h>
#include <sys/resource.h>

#include <csignal>
#include <cstdlib>
#include <fstream>
#include <stdexcept>
#include <utility>

namespace alea {

void PrintTo(const Message& message, std::ostream* stream) {
    *stream << message.english();
}

void PrintTo(const Probability& chance, std::ostream* stream) {
    *stream << chance.ways() << '/' << chance.total();
}

} // namespace alea

namespace alea::test {
namespace {

/// Property tests replay the same cases unless RC_PARAMS asks for others.
class SeededProperties : public testing::Environment {
    void SetUp() override { ::setenv("RC_PARAMS", "seed=1", 0); }
};

std::uint64_t exchangeFileSizeLimit(std::uint64_t bytes) {
    rlimit limit{};
    ::getrlimit(RLIMIT_FSIZE, &limit);
    const std::uint64_t previous = std::exchange(limit.rlim_cur, bytes);
    ::setrlimit(RLIMIT_FSIZE, &limit);
    return previous;
}

} // namespace

extern "C" const testing::Environment* const kAleaSeededProperties =
    testing::AddGlobalTestEnvironment(new SeededProperties);

std::filesystem::path sourcePath(const std::string& relative) {
    return std::filesystem::path(ALEA_SOURCE_DIR) / relative;
}

std::string contentOf(const std::filesystem::path& path) {
    auto bytes = io::readFile(path);
    if (!bytes) {
        throw std::runtime_error(bytes.error().english());
    }
    return *std::move(bytes);
}

TemporaryFolder::TemporaryFolder() {
    std::string pattern = std::filesystem::temp_directory_path() / "alea-test-XXXXXX";
    if (::mkdtemp(pattern.data()) == nullptr) {
        throw std::runtime_error("cannot make a temporary folder");
    }
    path_ = pattern;
}

TemporaryFolder::~TemporaryFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
}

std::filesystem::path TemporaryFolder::write(const std::string& name,
                                             const std::string& bytes) const {
    std::filesystem::path file = path_ / name;
    std::filesystem::create_directories(file.parent_path());
    std::ofstream(file, std::ios::binary) << bytes;
    return file;
}

FileSizeLimit::FileSizeLimit(std::uint64_t bytes) : previous_(exchangeFileSizeLimit(bytes)) {
    std::signal(SIGXFSZ, SIG_IGN);
}

FileSizeLimit::~FileSizeLimit() {
    exchangeFileSizeLimit(previous_);
}

} // namespace alea::test
