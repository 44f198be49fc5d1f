#include "gui/window/quit_signals.h"

#include <QCoreApplication>
#include <QSocketNotifier>

#include <sys/eventfd.h>

#include <csignal>

namespace alea::gui {

void quitOnSignals() {
    // A handler may do next to nothing, so it only wakes the event loop.
    static const int kWakeUp = ::eventfd(0, EFD_CLOEXEC);
    auto* notifier =
        new QSocketNotifier(kWakeUp, QSocketNotifier::Read, QCoreApplication::instance());
    QObject::connect(notifier, &QSocketNotifier::activated, [] { QCoreApplication::exit(); });

    struct sigaction action{};
    action.sa_handler = [](int /*signal*/) { ::eventfd_write(kWakeUp, 1); };
    // A second signal ends the program at once.
    action.sa_flags = static_cast<int>(SA_RESETHAND | SA_RESTART);
    for (const int signal : {SIGTERM, SIGINT, SIGHUP}) {
        ::sigaction(signal, &action, nullptr);
    }
}

} // namespace alea::gui
