#include "app/common/single_instance.h"

#include <QCryptographicHash>
#include <QDataStream>
#include <QDeadlineTimer>
#include <QLocalServer>
#include <QLocalSocket>
#include <QStandardPaths>
#include <QThread>

namespace alea::app {
namespace {

/// Any lock of this age is stale, but QLockFile removes only one that no living process holds open.
/// The time covers the moment between making the file and taking hold of it.
constexpr std::chrono::milliseconds kLockGrace(300);
constexpr int kMillisecondsBetweenTries = 50;
constexpr auto kStreamVersion = QDataStream::Qt_6_0;

/// Names the runtime folder of the running Alea, since a start from another login may have its own.
constexpr QLatin1String kRuntimeNote("lock.runtime");

QString ownRuntimeFolder() {
    return QStandardPaths::writableLocation(QStandardPaths::RuntimeLocation);
}

/// Not in the data folder, whose path may be too long for a socket, and which users copy.
QString addressFor(const QDir& dataFolder, const QDir& runtimeFolder) {
    constexpr qsizetype kHashDigits = 16;
    const QByteArray hash =
        QCryptographicHash::hash(dataFolder.canonicalPath().toUtf8(), QCryptographicHash::Sha256);
    return runtimeFolder.filePath("alea-" + hash.toHex().left(kHashDigits));
}

} // namespace

SingleInstance::SingleInstance(const std::filesystem::path& dataFolder)
    : folder_(dataFolder), lock_(folder_.filePath("lock")), server_(new QLocalServer(this)) {
    folder_.mkpath(".");
    lock_.setStaleLockTime(kLockGrace);
}

SingleInstance::~SingleInstance() {
    // Before the lock goes, or this would remove the socket of the next Alea.
    server_->close();
}

SingleInstance::Claim SingleInstance::claim(const Request& request,
                                            std::chrono::milliseconds patience) {
    for (const QDeadlineTimer deadline(patience); !deadline.hasExpired();
         QThread::msleep(kMillisecondsBetweenTries)) {
        if (handOver(request, deadline)) {
            return Claim::HandedOver;
        }
        if (lock()) {
            listen();
            return Claim::Granted;
        }
    }
    return Claim::Unanswered;
}

bool SingleInstance::handOver(const Request& request, const QDeadlineTimer& deadline) const {
    const auto timeLeft = [&] { return static_cast<int>(deadline.remainingTime()); };
    QFile note(folder_.filePath(kRuntimeNote));
    const QString runtime =
        note.open(QIODevice::ReadOnly) ? QString::fromUtf8(note.readLine()) : QString();
    QLocalSocket socket;
    socket.connectToServer(addressFor(folder_, runtime.isEmpty() ? ownRuntimeFolder() : runtime));
    if (!socket.waitForConnected(timeLeft())) {
        return false;
    }
    QDataStream stream(&socket);
    stream.setVersion(kStreamVersion);
    stream << request.words << request.folder << request.activationToken;
    // An Alea that is quitting hangs up without this receipt.
    return socket.waitForReadyRead(timeLeft());
}

bool SingleInstance::lock() {
    // QLockFile tries an old lock by opening it for writing. One that forbids this is from a
    // backup.
    if (const QFileInfo file(lock_.fileName()); file.exists() && !file.isWritable()) {
        QFile::remove(lock_.fileName());
    }
    // In a folder that takes no lock there is nothing to guard: saves fail too, and say so.
    return lock_.tryLock() || lock_.error() != QLockFile::LockFailedError;
}

void SingleInstance::listen() {
    connect(server_, &QLocalServer::newConnection, this, [this] {
        while (QLocalSocket* socket = server_->nextPendingConnection()) {
            connect(socket, &QLocalSocket::readyRead, this, [this, socket] { receive(*socket); });
            connect(socket, &QLocalSocket::disconnected, socket, &QObject::deleteLater);
        }
    });
    const QString address = addressFor(folder_, ownRuntimeFolder());
    QLocalServer::removeServer(address);
    if (!server_->listen(address)) {
        qWarning("A second start will not reach this window: %s",
                 qPrintable(server_->errorString()));
    }
    QFile::remove(folder_.filePath(kRuntimeNote));
    if (QFile note(folder_.filePath(kRuntimeNote)); note.open(QIODevice::WriteOnly)) {
        note.write(ownRuntimeFolder().toUtf8());
    }
}

void SingleInstance::receive(QLocalSocket& socket) {
    QDataStream stream(&socket);
    stream.setVersion(kStreamVersion);
    stream.startTransaction();
    Request request;
    stream >> request.words >> request.folder >> request.activationToken;
    if (stream.commitTransaction()) {
        socket.write("\n");
        socket.flush();
        emit requested(request);
    }
}

} // namespace alea::app
