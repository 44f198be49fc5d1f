// Preloaded into a Qt program, this prints a line once its first frame is painted. So the real
// alea is measured, with no hook of its own.
#include <QCoreApplication>
#include <QTimer>

#include <cstdio>

namespace {

class FirstFrame : public QObject {
public:
    using QObject::QObject;

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() == QEvent::Paint) {
            parent()->removeEventFilter(this);
            QTimer::singleShot(0, [] {
                std::puts("painted");
                std::fflush(stdout);
            });
        }
        return false;
    }
};

void watchForFirstFrame() {
    QCoreApplication* application = QCoreApplication::instance();
    application->installEventFilter(new FirstFrame(application));
}

} // namespace

Q_COREAPP_STARTUP_FUNCTION(watchForFirstFrame)
