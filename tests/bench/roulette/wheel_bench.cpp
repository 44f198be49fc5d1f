// The frames of real spins in the roulette tab at 1920x1080. Run it under xvfb-run.
#include "app/common/context.h"
#include "app/roulette/list_import.h"
#include "gui/common/look/theme.h"
#include "gui/roulette/roulette_tab.h"
#include "gui/roulette/wheel_view.h"

#include <QAbstractButton>
#include <QApplication>
#include <QEventLoop>
#include <QTemporaryDir>
#include <QTimer>

#include <algorithm>
#include <cstdio>
#include <ctime>

namespace {

using namespace alea;

double cpuMs(clockid_t clock) {
    timespec time{};
    clock_gettime(clock, &time);
    return 1e3 * static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_nsec) / 1e6;
}

/// Times each repaint of the window, from the first stroke to the flush to the screen, and the
/// longest event of any kind.
class TimedApplication : public QApplication {
public:
    using QApplication::QApplication;

    std::vector<double> wallFrames;
    std::vector<double> cpuFrames;
    double longestWall = 0;
    double longestCpu = 0;

    bool notify(QObject* receiver, QEvent* event) override {
        const bool isFrame = event->type() == QEvent::UpdateRequest && receiver->isWidgetType();
        QElapsedTimer clock;
        clock.start();
        const double cpuBefore = cpuMs(CLOCK_THREAD_CPUTIME_ID);
        const bool handled = QApplication::notify(receiver, event);
        const double wall = static_cast<double>(clock.nsecsElapsed()) / 1e6;
        const double cpu = cpuMs(CLOCK_THREAD_CPUTIME_ID) - cpuBefore;
        longestWall = std::max(longestWall, wall);
        longestCpu = std::max(longestCpu, cpu);
        if (isFrame) {
            wallFrames.push_back(wall);
            cpuFrames.push_back(cpu);
        }
        return handled;
    }
};

void runFor(int milliseconds) {
    QEventLoop loop;
    QTimer::singleShot(milliseconds, &loop, &QEventLoop::quit);
    loop.exec();
}

double quantile(std::vector<double> values, double share) {
    std::ranges::sort(values);
    return values[static_cast<std::size_t>(share * static_cast<double>(values.size() - 1))];
}

void report(const char* phase, const std::function<void()>& run) {
    auto& timed = *static_cast<TimedApplication*>(QApplication::instance());
    timed.wallFrames.clear();
    timed.cpuFrames.clear();
    timed.longestWall = timed.longestCpu = 0;
    run();
    std::printf(
        "  %-9s %3zu frames, median %.2f ms (%.2f of CPU); longest pause %.0f ms (%.0f of CPU)\n",
        phase, timed.wallFrames.size(), quantile(timed.wallFrames, 0.5),
        quantile(timed.cpuFrames, 0.5), timed.longestWall, timed.longestCpu);
}

void measure(const char* title, bool staged, const std::function<void(app::Context&)>& prepare) {
    const QTemporaryDir home;
    app::Context context(
        {app::toPath(home.filePath("settings.ini")), app::toPath(home.path()), {}});
    prepare(context);
    context.storage().flush();
    gui::RouletteTab tab(context);
    tab.setStaged(staged);
    tab.resize(1920, 1080);
    tab.show();
    runFor(1000);

    std::printf("%s\n", title);
    auto* wheel = tab.findChild<gui::WheelView*>();
    const auto runWhile = [](const auto& goesOn) {
        do {
            runFor(5);
        } while (goesOn());
    };
    // The second spin starts by taking the first one's winner off the wheel.
    for (int spin = 0; spin < 2; ++spin) {
        report("spin", [&] {
            QTimer::singleShot(0, wheel, &gui::WheelView::push);
            runWhile([&] { return wheel->isSpinning(); });
        });
        report("flourish", [&] { runWhile([&] { return wheel->pose().flourish < 1; }); });
    }
    if (auto* open = tab.findChild<QAbstractButton*>("openGame"); open->isVisible()) {
        report("reveal", [&] {
            QTimer::singleShot(0, open, &QAbstractButton::click);
            runWhile([&] { return wheel->pose().reveal < 1; });
        });
    }
    runFor(2500);
    const double cpuBefore = cpuMs(CLOCK_PROCESS_CPUTIME_ID);
    runFor(2000);
    std::printf("  idle      %.2f ms of CPU in 2 s\n", cpuMs(CLOCK_PROCESS_CPUTIME_ID) - cpuBefore);
}

void measureList(const char* title, const QString& line) {
    const QString text = line.repeated(2'000'000 / line.size());
    QElapsedTimer clock;
    clock.start();
    const app::ListImport list = app::ListImport::ofPaste(text);
    std::printf("2 MB of %s: %s in %.0f ms\n", title, list.list() ? "read" : "refused",
                static_cast<double>(clock.elapsed()));
}

} // namespace

int main(int argc, char** argv) {
    const TimedApplication application(argc, argv);
    gui::applyLooks(gui::Theme::Light, 1);
    measure("900 rays", false, [](app::Context& context) {
        app::GameController game(context);
        std::ignore = game.playWeights(std::vector(100, 9));
        std::ignore = game.bid(game.game().houseBid() == 0 ? 1 : 0);
    });
    measure("900 hidden rays", false, [](app::Context& context) {
        app::GameController game(context);
        game.setHidesWheels(true);
        std::ignore = game.playDist(100, std::string(100, '9'));
    });
    measure("500 labelled entries on the stage", true, [](app::Context& context) {
        roulette::Slices entries;
        for (int entry = 1; entry <= 500; ++entry) {
            entries.push_back({"Participant no. " + std::to_string(entry)});
        }
        app::NamedWheels wheels(context);
        std::ignore = wheels.setEntries(entries);
        wheels.setChoices({.removesWinners = true});
        context.settings().setValue("roulette/justSpin", true);
    });
    measureList("short lines", "Ana\n");
    measureList("a table of 490 rows",
                "Ana," + QString("7 Example Road of the Long Names by Sea 12,").repeated(95) +
                    "3\n");
    measureList("one line", "**a** 1-2 \"b ");
}
