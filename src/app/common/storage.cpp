#include "app/common/storage.h"

#include "app/common/notices.h"
#include "engine/internal/file_system.h"
#include "engine/internal/stored_name.h"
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
/// The twin of a lost document, kept from later saves until the user has answered the offer.
constexpr QLatin1String kOfferSuffix(".offered");
constexpr QLatin1String kAsideFolder("set-aside");
constexpr QLatin1String kFailedSaveKey("failed save");

constexpr Template kAbout{"Storage", QT_TRANSLATE_NOOP("Storage", "%1: %2")};
constexpr Template kAboutCopy{
    "Storage", QT_TRANSLATE_NOOP("Storage", "%1: The spare copy cannot be opened. %2")};

bool isPresent(const fs::path& path) {
    std::error_code unknown;
    return fs::symlink_status(path, unknown).type() != fs::file_type::not_found;
}

void makeFolder(const fs::path& path) {
    // A failure shows, with its cause, when the first file is written there.
    std::error_code ignored;
    fs::create_directories(path, ignored);
}

QString damageKey(const QString& path) {
    return "damaged " + path;
}

Result<std::string> readStored(const fs::path& path) {
    return internal::readBytes(path, io::kMaxFileMegabytes);
}

} // namespace

Storage::Storage(fs::path folder, Notices& notices)
    : folder_(std::move(folder)), notices_(notices) {
    makeFolder(folder_);
    internal::clearLeftovers(folder_);
    for (const QString& subfolder : QDir(folder_).entryList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        internal::clearLeftovers(pathOf(subfolder));
    }
    timer_.setSingleShot(true);
    connect(&timer_, &QTimer::timeout, this, &Storage::flush);
}

Storage::~Storage() {
    flush();
}

fs::path Storage::pathOf(const QString& path) const {
    return folder_ / toPath(path);
}

QStringList Storage::list(const QString& subfolder, const QString& suffix) const {
    const QString pattern = '*' + suffix;
    QStringList paths;
    for (const QString& file :
         QDir(pathOf(subfolder))
             .entryList({pattern, pattern + kCopySuffix, pattern + kOfferSuffix}, QDir::Files)) {
        const qsizetype end = file.lastIndexOf(suffix, -1, Qt::CaseInsensitive) + suffix.size();
        paths.append(subfolder + '/' + file.left(end));
    }
    paths.sort();
    paths.removeDuplicates();
    return paths;
}

void Storage::save(const Document& document, Writer write) {
    if (protected_.contains(document.path)) {
        hasDroppedEdits_ = true;
        return;
    }
    pending_[document.path] = {document, std::move(write)};
    // Not restarted by each edit: a steady typist is saved too.
    if (!timer_.isActive() || timer_.remainingTimeAsDuration() > kSaveDelay * 2) {
        timer_.start(kSaveDelay);
    }
}

void Storage::remove(const Document& document) {
    save(document, {});
}

bool Storage::flush() {
    timer_.stop();
    std::optional<Message> failure;
    std::erase_if(pending_, [&](const auto& entry) {
        const auto written = write(entry.second);
        if (!written) {
            failure = written.error();
        }
        return written.has_value();
    });
    if (!failure) {
        notices_.withdraw(kFailedSaveKey);
        return !hasDroppedEdits_;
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

void Storage::open(const Document& document, QObject* owner, const Reader& read) {
    if (const Delivery deliver = openFile(document, document.path, read)) {
        deliver();
    }
    const QString copy = document.path + kCopySuffix;
    const QString offer = document.path + kOfferSuffix;
    if (!isPresent(pathOf(document.path)) && isPresent(pathOf(copy))) {
        setAside(offer);
        std::error_code ignored;
        fs::rename(pathOf(copy), pathOf(offer), ignored);
    }
    if (!protected_.contains(document.path) && openFile(document, offer, read)) {
        offerCopy(document, owner, read);
    }
}

Storage::Delivery Storage::openFile(const Document& document, const QString& path,
                                    const Reader& read) {
    if (!isPresent(pathOf(path))) {
        return {};
    }
    const auto bytes = readStored(pathOf(path));
    auto opened = bytes ? read(*bytes) : std::unexpected(bytes.error());
    if (opened) {
        return *std::move(opened);
    }
    const Message cause(path == document.path ? kAbout : kAboutCopy,
                        {titleOf(document), opened.error()});
    if (!bytes || io::isFromNewerVersion(opened.error()) || !setAside(path)) {
        protected_.insert(path);
        notices_.post({"protected " + path, [cause] {
                           return tr("%1 The file is left as it is, and nothing is saved to it.")
                               .arg(toText(cause));
                       }});
    } else {
        notices_.post(
            {damageKey(path), [cause, folder = fromPath(pathOf(kAsideFolder))] {
                 return tr("%1 The damaged file was moved to %2.").arg(toText(cause), folder);
             }});
    }
    return {};
}

void Storage::offerCopy(const Document& document, QObject* owner, const Reader& read) {
    notices_.post(
        {"offer " + document.path,
         [title = titleOf(document)] {
             //: %1 is a title such as "Hero “Alrik”" or "Your wheels".
             return tr("%1: The file was damaged or missing, but there is a last good copy. What you do not keep goes to the folder set-aside.")
                 .arg(toText(title));
         },
         [] { return tr("Restore it"); },
         [this, document, read, alive = QPointer(owner)] {
             if (alive) {
                 restoreCopy(document, read);
             }
         },
         [this, offer = document.path + kOfferSuffix] { setAside(offer); }});
}

void Storage::restoreCopy(const Document& document, const Reader& read) {
    const QString offer = document.path + kOfferSuffix;
    const auto bytes = readStored(pathOf(offer));
    const Delivery deliver = openFile(document, offer, read);
    if (!bytes || !deliver) {
        return;
    }
    // What was done since the damage goes aside too, rather than being replaced.
    flush();
    deliver();
    setAside(document.path);
    save(document, [content = *bytes] { return content; });
    notices_.withdraw(damageKey(document.path));
    flush();
    if (!pending_.contains(document.path)) {
        setAside(offer);
    }
}

bool Storage::setAside(const QString& path) {
    const fs::path source = pathOf(path);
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

Result<void> Storage::write(const Edit& edit) const {
    const fs::path path = pathOf(edit.document.path);
    const fs::path copy = pathOf(edit.document.path + kCopySuffix);
    const std::string bytes = edit.write ? edit.write() : std::string();
    Result<void> done;
    if (edit.write) {
        makeFolder(path.parent_path());
        done = internal::replaceBytes(path, bytes);
        if (done) {
            // The edit is safe by now. If the twin fails, the one before it stays.
            std::ignore = internal::replaceBytes(copy, bytes);
        }
    } else if (done = internal::removeBytes(copy); done) {
        // In this order, since a twin that outlived its document would be offered.
        done = internal::removeBytes(path);
    }
    return done ? done : refuse(kAbout, {titleOf(edit.document, bytes), done.error()});
}

Message Storage::titleOf(const Document& document, std::string_view bytes) const {
    std::string name = internal::storedName(bytes);
    for (const QLatin1String suffix : {kCopySuffix, kOfferSuffix, QLatin1String()}) {
        if (name.empty()) {
            name = internal::storedName(readStored(pathOf(document.path + suffix)).value_or(""));
        }
    }
    return {document.title, {name.empty() ? document.path.section('/', -1).toStdString() : name}};
}

} // namespace alea::app
