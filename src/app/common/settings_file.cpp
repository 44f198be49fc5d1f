#include "app/common/settings_file.h"

#include "app/common/notices.h"

#include <QLockFile>

namespace alea::app {
namespace {

constexpr int kSettingsVersion = 2;
constexpr QLatin1String kVersionKey("version");

} // namespace

SettingsFile::SettingsFile(const std::filesystem::path& path, Notices& notices) {
    const QString file = fromPath(path);
    // QSettings would wait half a minute for a lock that a kill or a backup has left.
    QLockFile(file + ".lock").removeStaleLockFile();
    values_.emplace(file, QSettings::IniFormat);
    // The owner of a key that an earlier version had takes it over when it first runs.
    if (values_->value(kVersionKey).toInt() < kSettingsVersion) {
        values_->setValue(kVersionKey, kSettingsVersion);
    } else if (values_->value(kVersionKey).toInt() > kSettingsVersion) {
        const QString copy = scratch_.emplace().filePath("settings.ini");
        QFile::copy(file, copy);
        values_.emplace(copy, QSettings::IniFormat);
        notices.post(
            {"newer settings", [] {
                 return tr(
                     "A newer Alea wrote your settings. They are left as they are, so the looks and inputs that you change now last only until you quit.");
             }});
    }
}

} // namespace alea::app
