#include "app/common/context.h"

#include "engine/random/generator.h"

#include <QStandardPaths>

namespace alea::app {
namespace {

constexpr int kSettingsVersion = 1;

std::filesystem::path ownFolderIn(QStandardPaths::StandardLocation location) {
    return toPath(QStandardPaths::writableLocation(location)) / "alea";
}

} // namespace

Context::Options Context::Options::forUser(std::optional<std::uint64_t> seed) {
    return {ownFolderIn(QStandardPaths::GenericConfigLocation) / "settings.ini",
            ownFolderIn(QStandardPaths::GenericDataLocation), seed};
}

Context::Context(const Options& options)
    : settings_(fromPath(options.settingsFile), QSettings::IniFormat),
      storage_(options.dataFolder, notices_), seed_(options.seed) {
    if (!settings_.contains("version")) {
        settings_.setValue("version", kSettingsVersion);
    }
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
