#include "app/common/context.h"
#include "app/common/single_instance.h"
#include "engine/internal/process.h"
#include "gui/window/launch.h"
#include "gui/window/main_window.h"
#include "gui/window/quit_signals.h"
#include "gui/window/second_start.h"

#include <QApplication>
#include <QIcon>
#include <QTimer>

#include <cstdlib>
#include <iostream>

namespace {

using alea::app::SingleInstance;

int run(const QStringList& words, const alea::gui::Launch& launch) {
    const auto options = alea::app::Context::Options::forUser(launch.seed);
    SingleInstance instance(options.dataFolder);
    switch (instance.claim(alea::gui::requestOf(words))) {
    case SingleInstance::Claim::HandedOver:
        return EXIT_SUCCESS;
    case SingleInstance::Claim::Unanswered:
        alea::gui::explainUnanswered(launch.language);
        return EXIT_FAILURE;
    case SingleInstance::Claim::Granted:
        break;
    }

    alea::gui::quitOnSignals();
    alea::app::Context context(options);
    alea::gui::MainWindow window(context, launch.page, launch.language);
    QObject::connect(&instance, &SingleInstance::requested, &window,
                     [&](const auto& request) { alea::gui::serve(request, context, window); });
    window.show();
    if (!launch.files.isEmpty()) {
        QTimer::singleShot(0, &window, [&] { window.importFiles(launch.files); });
    }
    return QApplication::exec();
}

} // namespace

int main(int argc, char** argv) {
    alea::internal::adaptToResourceLimits();
    QApplication::setApplicationName("Alea");
    QApplication::setApplicationVersion(ALEA_VERSION);
    const QStringList words(argv, argv + argc);
    const auto launch = alea::gui::readCommandLine(words);
    if (!launch) {
        const auto& [text, status] = launch.error();
        (status == 0 ? std::cout : std::cerr) << text.toStdString() << '\n';
        return status;
    }

    const QApplication application(argc, argv);
    QApplication::setDesktopFileName("org.alea.Alea");
    QApplication::setWindowIcon(QIcon(":/icons/alea.svg"));
    // All is saved when run() returns. An abandoned calculation may still go on, and must not meet
    // static destructors.
    std::quick_exit(run(words, *launch));
}
