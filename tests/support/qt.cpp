#include "support/qt.h"

#include "app/common/languages.h"
#include "gui/common/look/theme.h"

#include <QApplication>
#include <QTest>
#include <QTimer>

#include <gtest/gtest.h>

#include <iostream>

void PrintTo(const QString& text, std::ostream* stream) {
    *stream << '"' << text.toStdString() << '"';
}

namespace alea::test {
namespace {

app::Translations* translations = nullptr;

/// Leaves out what the offscreen platform says of each window that it shows.
void printMessage(QtMsgType /*type*/, const QMessageLogContext& /*context*/, const QString& text) {
    if (!text.startsWith("This plugin does not support")) {
        std::cerr << text.toStdString() << '\n';
    }
}

} // namespace

app::Context::Options Home::options(std::optional<std::uint64_t> seed) const {
    return {folder_.path() / "settings.ini", dataFolder(), seed, memoryBytes_};
}

std::string Home::notices() const {
    std::string texts;
    for (const app::Notice& notice : context_->notices().all()) {
        texts += notice.text().toStdString() + '\n';
    }
    return texts;
}

void Home::restart(std::optional<std::uint64_t> seed) {
    context_.reset();
    context_ = std::make_unique<app::Context>(options(seed));
}

InLanguage::InLanguage(const QString& code) {
    translations->use(code);
    QApplication::processEvents();
}

InLanguage::~InLanguage() {
    translations->use("en");
    QApplication::processEvents();
}

void show(QWidget& widget, QSize size) {
    widget.resize(size);
    widget.show();
    widget.activateWindow();
    ASSERT_TRUE(QTest::qWaitForWindowActive(&widget, 60'000));
}

bool waitUntil(const std::function<bool()>& done) {
    return QTest::qWaitFor(done, 60'000);
}

void type(const QString& keys) {
    for (const QChar key : keys) {
        QWidget* focus = QApplication::focusWidget();
        ASSERT_NE(focus, nullptr);
        if (key == '\n') {
            QTest::keyClick(focus, Qt::Key_Return);
        } else if (key.unicode() < 0x80) {
            QTest::keyClick(focus, key.toLatin1());
        } else {
            QTest::sendKeyEvent(QTest::Click, focus, Qt::Key_unknown, QString(key), Qt::NoModifier);
        }
    }
}

void answerNextDialog(std::function<void(QWidget& dialog)> answer) {
    auto* timer = new QTimer(qApp);
    QObject::connect(timer, &QTimer::timeout, [timer, answer = std::move(answer)] {
        if (QWidget* dialog = QApplication::activeModalWidget()) {
            timer->stop();
            answer(*dialog);
            timer->deleteLater();
        }
    });
    timer->start(5);
}

} // namespace alea::test

int main(int argc, char** argv) {
    // Neither the developer's desktop nor their settings may reach a test.
    const alea::test::TemporaryFolder desktop;
    for (const char* variable : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"}) {
        qputenv(variable, desktop.path().c_str());
    }
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("LC_ALL", "C.UTF-8");
    qunsetenv("QT_QPA_PLATFORMTHEME");
    qunsetenv("LANGUAGE");

    qInstallMessageHandler(alea::test::printMessage);
    testing::InitGoogleTest(&argc, argv);
    const QApplication application(argc, argv);
    alea::app::Translations translations;
    translations.use("en");
    alea::test::translations = &translations;
    alea::gui::applyLooks(alea::gui::Theme::Light, 1);
    return RUN_ALL_TESTS();
}
