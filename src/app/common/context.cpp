#include "app/common/context.h"

#include "app/common/memory_allowance.h"
#include "engine/internal/process.h"
#include "engine/random/generator.h"

#include <QStandardPaths>

#include <algorithm>

namespace alea::app {
namespace {

std::filesystem::path ownFolderIn(QStandardPaths::StandardLocation location) {
    return toPath(QStandardPaths::writableLocation(location)) / "alea";
}

} // namespace

Context::Options Context::Options::forUser(std::optional<std::uint64_t> seed) {
    // Under a low limit, the other half is for Qt, the threads' stacks and the charts.
    return {ownFolderIn(QStandardPaths::GenericConfigLocation) / "settings.ini",
            ownFolderIn(QStandardPaths::GenericDataLocation), seed,
            std::min(internal::kMemoryAllowance, internal::memoryLimit() / 2)};
}

Context::Context(const Options& options)
    : settings_(options.settingsFile, notices_), storage_(options.dataFolder, notices_),
      memory_(std::make_shared<MemoryAllowance>(options.memoryBytes)), seed_(options.seed) {
    memory_->whenFreed(
        [this] { QMetaObject::invokeMethod(this, &Context::memoryFreed, Qt::QueuedConnection); });
}

Context::~Context() {
    memory_->whenFreed({});
}

void Context::setSeed(std::uint64_t seed) {
    seed_ = seed;
    emit reseeded();
}

void Context::keepSeeded(Generator& generator, const char* use, const QObject* owner) {
    const auto sow = [this, &generator, use] { generator = Generator(seedFor(use)); };
    connect(this, &Context::reseeded, owner, sow);
    sow();
}

std::uint64_t Context::seedFor(std::string_view use) const {
    if (!seed_) {
        return Generator::freshSeed();
    }
    // FNV-1a, because std::hash differs between standard libraries.
    constexpr std::uint64_t kPrime = 0x100000001b3;
    std::uint64_t mixed = *seed_;
    for (const char letter : use) {
        mixed = (mixed ^ static_cast<unsigned char>(letter)) * kPrime;
    }
    return mixed;
}

} // namespace alea::app
