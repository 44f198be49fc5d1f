#pragma once

#include "app/common/notices.h"
#include "app/common/settings_file.h"
#include "app/common/storage.h"
#include "engine/internal/footprint.h"

#include <QObject>

#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <string_view>

namespace alea {
class Generator;
}

namespace alea::app {

class MemoryAllowance;

/// What the controllers of one running Alea share. It outlives them all.
class Context : public QObject {
    Q_OBJECT

public:
    struct Options {
        std::filesystem::path settingsFile;
        std::filesystem::path dataFolder;
        std::optional<std::uint64_t> seed;
        double memoryBytes = internal::kMemoryAllowance;

        /// The places under XDG_CONFIG_HOME and XDG_DATA_HOME, within the system's limits.
        [[nodiscard]] static Options forUser(std::optional<std::uint64_t> seed);
    };

    /// The caller makes sure, with a SingleInstance, that no other Alea uses these places.
    explicit Context(const Options& options);
    ~Context() override;

    /// Small inputs and choices, under keys such as "dice/rolls". Users can edit the file, so
    /// readers check each value. What a user would miss belongs in storage().
    [[nodiscard]] QSettings& settings() { return settings_.values(); }
    [[nodiscard]] Storage& storage() { return storage_; }
    [[nodiscard]] Notices& notices() { return notices_; }
    [[nodiscard]] const std::shared_ptr<MemoryAllowance>& memory() { return memory_; }

    /// The value of --seed.
    [[nodiscard]] std::optional<std::uint64_t> seed() const { return seed_; }
    /// Lets all wheels and rolls go on as they would after a start with that --seed.
    void setSeed(std::uint64_t seed);
    /// Seeds a generator of `owner` for one use, such as "dice": afresh, or from --seed so that
    /// uses differ. It is seeded again at each setSeed().
    void keepSeeded(Generator& generator, const char* use, const QObject* owner);

signals:
    void reseeded();
    void memoryFreed();

private:
    [[nodiscard]] std::uint64_t seedFor(std::string_view use) const;

    Notices notices_;
    SettingsFile settings_;
    Storage storage_;
    std::shared_ptr<MemoryAllowance> memory_;
    std::optional<std::uint64_t> seed_;
};

} // namespace alea::app
