#pragma once

#include <QDir>
#include <QLockFile>
#include <QObject>
#include <QStringList>

#include <chrono>
#include <filesystem>

class QDeadlineTimer;
class QLocalServer;
class QLocalSocket;

namespace alea::app {

/// Keeps a data folder to one running Alea, to which later starts hand what they were asked.
class SingleInstance : public QObject {
    Q_OBJECT

public:
    struct Request {
        /// The command line, and the folder in which it was given.
        QStringList words;
        QString folder;
        /// What a Wayland desktop gave the start, to let a window come to the front.
        QByteArray activationToken = {};
    };

    enum class Claim {
        /// The folder is ours for as long as this object lives.
        Granted,
        HandedOver,
        /// Another Alea has the folder and does not answer.
        Unanswered,
    };

    explicit SingleInstance(const std::filesystem::path& dataFolder);
    ~SingleInstance() override;

    /// Waits up to `patience` for an Alea that is busy, starting or quitting.
    [[nodiscard]] Claim claim(const Request& request,
                              std::chrono::milliseconds patience = std::chrono::seconds(10));

signals:
    void requested(const alea::app::SingleInstance::Request& request);

private:
    [[nodiscard]] bool handOver(const Request& request, const QDeadlineTimer& deadline) const;
    [[nodiscard]] bool lock();
    void listen();
    void receive(QLocalSocket& socket);

    QDir folder_;
    QLockFile lock_;
    QLocalServer* server_;
};

} // namespace alea::app
