#include "app/common/storage.h"

#include "app/common/notices.h"
#include "engine/io/file.h"

#include <QDateTime>
#include <QDir>
#include <QPointer>

#include <chrono>

namespace alea::app {
namespace {

namespace fs = std::filesystem;
using namespace std::chrono_literals;

constexpr auto kSaveDelay = 400ms;
constexpr auto kRetryDelay = 5s;

/// The twin that each save leaves beside a document.
constexpr QLatin1String kCopySuffix(".bak");
/// The twin of a damaged document, kept from later saves until the user has answered the offer.
constexpr QLatin1String kOfferSuffix(".offered");
constexpr QLatin1String kAsideFolder("set-aside");
constexpr QLatin1String kFailedSaveKey("failed save");

bool isPresent(const fs::path& path) {
    std::error_code unknown;
    return fs::symlink_status(path, unknown).type() != fs::file_type::not_found;
}

void makeFolder(const fs::path& path) {
    // A failure shows, with its cause, when the first file is written there.
    std::error_code ignored;
    fs::create_directories(path, ignored);
}

QString damageKey(const QString& name) {
    return "damaged " + name;
}

} // namespace

Storage::Storage(fs::path folder, Notices& notices)
    : folder_(std::move(folder)), notices_(notices), lock_(fromPath(folder_ / "lock")) {
    makeFolder(folder_);
    lock_.setStaleLockTime(0);
    readOnly_ = !lock_.tryLock() && lock_.error() == QLockFile::LockFailedError;
    if (readOnly_) {
        notices_.post(
            {"read only", [] {
                 return tr(
                     "Alea is already running. This second window shows your heroes, wheels and formulas, but does not save changes to them.");
             }});
    }
    timer_.setSingleShot(true);
    connect(&timer_, &QTimer::timeout, this, &Storage::flush);
}

Storage::~Storage() {
    flush();
}

QStringList Storage::list(const QString& subfolder, const QString& suffix) const {
    const QDir folder(fromPath(pathOf(subfolder)));
    QStringList names;
    for (QString file :
         folder.entryList({'*' + suffix, '*' + suffix + kOfferSuffix}, QDir::Files)) {
        if (file.endsWith(kOfferSuffix)) {
            file.chop(kOfferSuffix.size());
        }
        names.append(subfolder + '/' + file);
    }
    names.sort();
    names.removeDuplicates();
    return names;
}

void Storage::load(const QString& name, QObject* owner, const Reader& read) {
    const fs::path path = pathOf(name);
    if (isPresent(path)) {
        const auto bytes = io::readFile(path);
        if (!bytes) {
            protect(name, bytes.error());
        } else if (const auto taken = read(*bytes); !taken) {
            const Message cause = io::inFile(path, taken.error());
            if (readOnly_ || io::isFromNewerVersion(taken.error())) {
                protect(name, cause);
            } else {
                setAsideDamaged(name, cause);
            }
        }
    }
    if (!readOnly_ && isPresent(pathOf(name + kOfferSuffix))) {
        offerCopy(name, owner, read);
    }
}

void Storage::save(const QString& name, Writer write) {
    if (protected_.contains(name)) {
        return;
    }
    pending_[name] = std::move(write);
    // Not restarted by each edit: a steady typist is saved too.
    if (!timer_.isActive() || timer_.remainingTimeAsDuration() > kSaveDelay * 2) {
        timer_.start(kSaveDelay);
    }
}

void Storage::remove(const QString& name) {
    save(name, {});
}

bool Storage::flush() {
    timer_.stop();
    if (readOnly_) {
        return pending_.empty();
    }
    std::optional<Message> failure;
    std::erase_if(pending_, [&](const auto& document) {
        const auto written = write(document.first, document.second);
        if (!written) {
            failure = written.error();
        }
        return written.has_value();
    });
    if (!failure) {
        notices_.withdraw(kFailedSaveKey);
        return true;
    }
    timer_.start(kRetryDelay);
    notices_.post(
        {kFailedSaveKey,
         [cause = *failure] {
             return tr("Saving failed. %1 The old file is unchanged, and your edit is kept while this window is open.")
                 .arg(toText(cause));
         },
         [] { return tr("Try again"); }, [this] { flush(); }});
    return false;
}

fs::path Storage::pathOf(const QString& name) const {
    return folder_ / toPath(name);
}

void Storage::protect(const QString& name, const Message& cause) {
    protected_.insert(name);
    notices_.post({"protected " + name, [cause] {
                       return tr("%1 The file is left as it is, and nothing is saved to it.")
                           .arg(toText(cause));
                   }});
}

void Storage::setAsideDamaged(const QString& name, const Message& cause) {
    if (!setAside(name)) {
        protect(name, cause);
        return;
    }
    if (isPresent(pathOf(name + kCopySuffix))) {
        setAside(name + kOfferSuffix);
        std::error_code ignored;
        fs::rename(pathOf(name + kCopySuffix), pathOf(name + kOfferSuffix), ignored);
    }
    notices_.post({damageKey(name), [cause, folder = fromPath(pathOf(kAsideFolder))] {
                       return tr("%1 The damaged file was moved to %2.").arg(toText(cause), folder);
                   }});
}

void Storage::offerCopy(const QString& name, QObject* owner, const Reader& read) {
    notices_.post({"offer " + name,
                   [file = fromPath(pathOf(name).filename())] {
                       return tr("There is a last good copy of the damaged file %1.").arg(file);
                   },
                   [] { return tr("Restore it"); },
                   [this, name, read, alive = QPointer(owner)] {
                       if (alive) {
                           restoreCopy(name, read);
                       }
                   },
                   [this, name] { setAside(name + kOfferSuffix); }});
}

void Storage::restoreCopy(const QString& name, const Reader& read) {
    // What was done since the damage goes aside too, rather than being replaced.
    flush();
    const fs::path copy = pathOf(name + kOfferSuffix);
    const auto bytes = io::readFile(copy);
    const auto taken = bytes ? read(*bytes) : std::unexpected(bytes.error());
    if (taken) {
        setAside(name);
        save(name, [content = *bytes] { return content; });
        notices_.withdraw(damageKey(name));
    } else {
        notices_.post({damageKey(name), [cause = taken.error()] {
                           return tr("The copy cannot be opened either. %1").arg(toText(cause));
                       }});
    }
    if (flush()) {
        setAside(name + kOfferSuffix);
    }
}

bool Storage::setAside(const QString& name) {
    const fs::path source = pathOf(name);
    if (!isPresent(source)) {
        return true;
    }
    makeFolder(pathOf(kAsideFolder));
    const std::string day = QDate::currentDate().toString(Qt::ISODate).toStdString();
    fs::path target;
    std::error_code error;
    for (int number = 1; target.empty() || fs::exists(target, error); ++number) {
        target = pathOf(kAsideFolder) /
                 (day + '-' + std::to_string(number) + '-' + source.filename().string());
    }
    fs::rename(source, target, error);
    return !error;
}

Result<void> Storage::write(const QString& name, const Writer& writer) const {
    const fs::path path = pathOf(name);
    const fs::path copy = pathOf(name + kCopySuffix);
    if (!writer) {
        const auto removed = io::removeFile(path);
        return removed ? io::removeFile(copy) : removed;
    }
    makeFolder(path.parent_path());
    const std::string bytes = writer();
    auto written = io::replaceFile(path, bytes);
    if (written) {
        // The edit is safe by now. If the twin fails, the one before it stays.
        std::ignore = io::replaceFile(copy, bytes);
    }
    return written;
}

} // namespace alea::app
