// The frames of real spins in the roulette tab at 1920x1080. Run it under xvfb-run.
#include "app/common/context.h"
#include "gui/common/look/theme.h"
#include "gui/roulette/roulette_tab.h"
#include "gui/roulette/wheel_view.h"

#include <QApplication>
#include <QEventLoop>
#include <QTemporaryDir>
#include <QTimer>

#include <algorithm>
#include <cstdio>
#include <ctime>

namespace {

using namespace alea;

double cpuMs() {
    return 1e3 * static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
}

/// Times each repaint of the window, from the first stroke to the flush to the screen.
class TimedTab : public gui::RouletteTab {
public:
    using RouletteTab::RouletteTab;

    std::vector<double> wallFrames;
    std::vector<double> cpuFrames;

protected:
    bool event(QEvent* event) override {
        QElapsedTimer clock;
        clock.start();
        const double cpuBefore = cpuMs();
        const bool handled = RouletteTab::event(event);
        if (event->type() == QEvent::UpdateRequest) {
            wallFrames.push_back(static_cast<double>(clock.nsecsElapsed()) / 1e6);
            cpuFrames.push_back(cpuMs() - cpuBefore);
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

void measure(const char* title, const std::function<void(app::Context&)>& prepare) {
    const QTemporaryDir home;
    app::Context context(
        {app::toPath(home.filePath("settings.ini")), app::toPath(home.path()), {}});
    prepare(context);
    context.storage().flush();
    TimedTab tab(context);
    tab.resize(1920, 1080);
    tab.show();
    runFor(1000);

    auto* wheel = tab.findChild<gui::WheelView*>();
    tab.wallFrames.clear();
    tab.cpuFrames.clear();
    QEventLoop spin;
    QObject::connect(wheel, &gui::WheelView::landed, &spin, &QEventLoop::quit);
    wheel->push();
    spin.exec();
    std::printf("%s: %zu frames, median %.2f ms (%.2f of CPU), 95th percentile %.2f ms\n", title,
                tab.wallFrames.size(), quantile(tab.wallFrames, 0.5), quantile(tab.cpuFrames, 0.5),
                quantile(tab.wallFrames, 0.95));

    runFor(2500);
    const double cpuBefore = cpuMs();
    runFor(2000);
    std::printf("  sharp repaint at rest %.0f ms of CPU; then %.2f ms of CPU in 2 idle s\n",
                quantile(tab.cpuFrames, 1), cpuMs() - cpuBefore);
}

} // namespace

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    gui::applyLooks(gui::Theme::Light, 1);
    measure("900 rays", [](app::Context& context) {
        app::GameController game(context);
        std::ignore = game.playWeights(std::vector(100, 9));
        std::ignore = game.bid(game.game().houseBid() == 0 ? 1 : 0);
    });
    measure("500 labelled entries", [](app::Context& context) {
        QString list;
        for (int entry = 1; entry <= 500; ++entry) {
            list += QString("Participant no. %1\n").arg(entry);
        }
        std::ignore = app::NamedWheels(context).setList(list, false);
        context.settings().setValue("roulette/justSpin", true);
    });
}
