#include "app/common/single_instance.h"

#include "app/common/text.h"

#include <QCryptographicHash>
#include <QDataStream>
#include <QDeadlineTimer>
#include <QDir>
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

/// Not in the data folder, whose path may be too long for a socket, and which users copy.
QString addressFor(const QDir& folder) {
    constexpr qsizetype kHashDigits = 16;
    const QByteArray hash =
        QCryptographicHash::hash(folder.canonicalPath().toUtf8(), QCryptographicHash::Sha256);
    return QDir(QStandardPaths::writableLocation(QStandardPaths::RuntimeLocation))
        .filePath("alea-" + hash.toHex().left(kHashDigits));
}

} // namespace

SingleInstance::SingleInstance(const std::filesystem::path& dataFolder)
    : lock_(fromPath(dataFolder / "lock")), server_(new QLocalServer(this)) {
    const QDir folder(dataFolder);
    folder.mkpath(".");
    address_ = addressFor(folder);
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
    QLocalSocket socket;
    socket.connectToServer(address_);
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
    // QLockFile tries an old lock by opening it for writing, which a backup may not allow.
    QFile::setPermissions(lock_.fileName(), QFile::ReadOwner | QFile::WriteOwner);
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
    QLocalServer::removeServer(address_);
    server_->listen(address_);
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
