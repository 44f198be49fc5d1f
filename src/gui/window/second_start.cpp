#include "gui/window/second_start.h"

#include "app/common/context.h"
#include "app/common/languages.h"
#include "gui/window/launch.h"
#include "gui/window/main_window.h"

#include <QApplication>
#include <QDir>
#include <QMessageBox>
#include <QTimer>

#include <iostream>

namespace alea::gui {
namespace {

/// Qt's Wayland plugin reads it when a window is activated.
constexpr const char* kActivationToken = "XDG_ACTIVATION_TOKEN";
constexpr std::chrono::milliseconds kDialogPoll(200);

struct SecondStart {
    Q_DECLARE_TR_FUNCTIONS(alea::gui::SecondStart)
};

void carryOut(const Launch& launch, app::Context& context, MainWindow& window) {
    if (!launch.language.isEmpty()) {
        window.useLanguage(launch.language);
    }
    if (launch.page) {
        window.showPage(*launch.page);
    }
    if (launch.seed) {
        context.setSeed(*launch.seed);
    }
    if (!launch.files.isEmpty()) {
        window.importFiles(launch.files);
    }
}

} // namespace

app::SingleInstance::Request requestOf(const QStringList& words) {
    return {words, QDir::currentPath(), qgetenv(kActivationToken)};
}

void serve(const app::SingleInstance::Request& request, app::Context& context, MainWindow& window) {
    if (!request.activationToken.isEmpty()) {
        qputenv(kActivationToken, request.activationToken);
    }
    window.setWindowState(window.windowState() & ~Qt::WindowMinimized);
    window.raise();
    window.activateWindow();

    auto launch = readCommandLine(request.words);
    if (!launch) {
        // Only another release of Alea can have let such options through.
        context.notices().post({"second start", [text = launch.error().text] { return text; }});
        return;
    }
    for (QString& file : launch->files) {
        file = QDir(request.folder).absoluteFilePath(file);
    }
    if (QApplication::activeModalWidget() == nullptr) {
        carryOut(*launch, context, window);
        return;
    }
    // An open question, such as whether to delete this hero, must keep its meaning. If it is
    // whether to quit, the files are still imported and saved.
    auto* wait = new QTimer(&window);
    const auto goOn = [wait, launch = *launch, &context, &window] {
        if (wait->isActive() && QApplication::activeModalWidget() == nullptr) {
            wait->stop();
            wait->deleteLater();
            carryOut(launch, context, window);
        }
    };
    QObject::connect(wait, &QTimer::timeout, goOn);
    QObject::connect(qApp, &QCoreApplication::aboutToQuit, wait, goOn);
    wait->start(kDialogPoll);
}

void explainUnanswered(const QString& language) {
    app::Translations translations;
    translations.use(language);
    const QString text = SecondStart::tr(
        "Alea is already running, but does not answer. Close it, then start Alea again.");
    std::cerr << text.toStdString() << '\n';
    QMessageBox::warning(nullptr, "Alea", text);
}

} // namespace alea::gui
