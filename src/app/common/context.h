#pragma once

#include "app/common/notices.h"
#include "app/common/storage.h"

#include <QSettings>

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string_view>

namespace alea::app {

/// What the controllers of one running Alea share. It outlives them all.
class Context {
public:
    struct Options {
        std::filesystem::path settingsFile;
        std::filesystem::path dataFolder;
        std::optional<std::uint64_t> seed;

        /// The places under XDG_CONFIG_HOME and XDG_DATA_HOME.
        [[nodiscard]] static Options forUser(std::optional<std::uint64_t> seed);
    };

    explicit Context(const Options& options);

    /// Small inputs and choices, under keys such as "dice/rolls". Users can edit the file, so
    /// readers check each value. What a user would miss belongs in storage().
    [[nodiscard]] QSettings& settings() { return settings_; }
    [[nodiscard]] Storage& storage() { return storage_; }
    [[nodiscard]] Notices& notices() { return notices_; }

    /// The value of --seed.
    [[nodiscard]] std::optional<std::uint64_t> seed() const { return seed_; }
    /// A seed for one use, such as "dice": fresh, or derived from --seed so that uses differ.
    [[nodiscard]] std::uint64_t seedFor(std::string_view use) const;

private:
    QSettings settings_;
    Notices notices_;
    Storage storage_;
    std::optional<std::uint64_t> seed_;
};

} // namespace alea::app
