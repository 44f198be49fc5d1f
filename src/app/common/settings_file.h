#pragma once

#include <QCoreApplication>
#include <QSettings>
#include <QTemporaryDir>

#include <filesystem>
#include <optional>

namespace alea::app {

class Notices;

/// settings.ini. One from a newer Alea is read, but changes go to a copy that ends with this run.
class SettingsFile {
    Q_DECLARE_TR_FUNCTIONS(alea::app::SettingsFile)

public:
    SettingsFile(const std::filesystem::path& path, Notices& notices);

    [[nodiscard]] QSettings& values() { return *values_; }

private:
    std::optional<QTemporaryDir> scratch_;
    std::optional<QSettings> values_;
};

} // namespace alea::app
