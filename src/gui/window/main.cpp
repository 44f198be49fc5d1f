#include "app/common/context.h"
#include "gui/window/launch.h"
#include "gui/window/main_window.h"
#include "gui/window/quit_signals.h"

#include <QApplication>
#include <QIcon>
#include <QTimer>

#include <csignal>
#include <cstdlib>
#include <iostream>

namespace {

int runWindow(const alea::gui::Launch& launch) {
    alea::app::Context context(alea::app::Context::Options::forUser(launch.seed));
    alea::gui::MainWindow window(context, launch.page, launch.language);
    window.show();
    if (!launch.files.isEmpty()) {
        QTimer::singleShot(0, &window, [&] { window.importFiles(launch.files); });
    }
    return QApplication::exec();
}

} // namespace

int main(int argc, char** argv) {
    QApplication::setApplicationName("Alea");
    QApplication::setApplicationVersion(ALEA_VERSION);
    const auto launch = alea::gui::readCommandLine(QStringList(argv, argv + argc));
    if (!launch) {
        const auto& [text, status] = launch.error();
        (status == 0 ? std::cout : std::cerr) << text.toStdString() << '\n';
        return status;
    }

    // A file size limit then fails the one save, which is reported, and does not end the program.
    std::signal(SIGXFSZ, SIG_IGN);
    const QApplication application(argc, argv);
    QApplication::setDesktopFileName("org.alea.Alea");
    QApplication::setWindowIcon(QIcon(":/icons/alea.svg"));
    alea::gui::quitOnSignals();
    // All is saved when runWindow returns. An abandoned calculation may still run, and must not
    // meet static destructors.
    std::quick_exit(runWindow(*launch));
}
