// From an input to the finished repaint of the Dice tab, at two sizes. Run it under xvfb-run.
#include "app/common/context.h"
#include "app/common/motion.h"
#include "gui/common/controls/segmented_control.h"
#include "gui/common/look/theme.h"
#include "gui/dice/dice_tab.h"
#include "gui/dice/results/result_card.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSlider>
#include <QTemporaryDir>
#include <QTest>
#include <QTimer>

#include <algorithm>
#include <cstdio>

namespace {

using namespace alea;

constexpr int kSteps = 300;
constexpr int kRuns = 7;

double millisecondsOf(const QElapsedTimer& clock) {
    return static_cast<double>(clock.nsecsElapsed()) / 1e6;
}

double percentile(std::vector<double> values, std::size_t percent) {
    std::ranges::sort(values);
    return values[(values.size() - 1) * percent / 100];
}

/// A Dice tab on a new, empty home.
class Bench {
public:
    explicit Bench(QSize size) {
        tab_.resize(size);
        tab_.show();
        if (!QTest::qWaitForWindowExposed(&tab_)) {
            qFatal("The window did not appear.");
        }
        finish();
    }

    template <typename T>
    T* find(const char* name) {
        return tab_.findChildren<T*>(name).back();
    }

    /// The time of `input`, of the work that it starts, and of painting the result.
    double time(const std::function<void()>& input) {
        QElapsedTimer clock;
        clock.start();
        input();
        finish();
        return millisecondsOf(clock);
    }

    /// Replaces the last formula as one edit.
    void enter(const QString& formula) {
        find<QPlainTextEdit>("formula")->selectAll();
        find<QPlainTextEdit>("formula")->insertPlainText(formula);
    }

    [[nodiscard]] QSettings& settings() { return context_.settings(); }
    [[nodiscard]] bool isWorking() const { return tab_.isWorking(); }

private:
    void finish() {
        while (tab_.isWorking()) {
            QApplication::processEvents(QEventLoop::WaitForMoreEvents);
        }
        // A layout posts a repaint, and Qt Charts posts layouts of its own.
        for (int round = 0; round < 4; ++round) {
            QApplication::processEvents();
        }
        QApplication::sync();
    }

    QTemporaryDir home_;
    app::Context context_{
        {app::toPath(home_.filePath("settings.ini")), app::toPath(home_.filePath("data")), 1}};
    gui::DiceTab tab_{context_};
};

void dragSlider(Bench& bench, const char* name, const char* what) {
    auto* slider = bench.find<QSlider>(name);
    std::vector<double> times;
    int direction = 1;
    for (int step = 0; step < kSteps; ++step) {
        const int value = slider->value();
        direction = value == slider->maximum() ? -1 : value == slider->minimum() ? 1 : direction;
        times.push_back(bench.time([&] { slider->setValue(value + direction); }));
    }
    std::printf("  %-34s median %6.1f ms, 95th percentile %6.1f ms\n", what, percentile(times, 50),
                percentile(times, 95));
}

/// Times `input` after each `prepare`, and the longest wait of the event loop meanwhile.
void timeWithPauses(Bench& bench, const char* what, const std::function<void()>& prepare,
                    const std::function<void()>& input) {
    QElapsedTimer sinceBeat;
    double longestPause = 0;
    QTimer heartbeat;
    QObject::connect(&heartbeat, &QTimer::timeout, [&] {
        longestPause = std::max(longestPause, millisecondsOf(sinceBeat));
        sinceBeat.start();
    });
    std::vector<double> times;
    for (int run = 0; run < kRuns; ++run) {
        bench.time(prepare);
        sinceBeat.start();
        heartbeat.start(1);
        times.push_back(bench.time(input));
        heartbeat.stop();
        longestPause = std::max(longestPause, millisecondsOf(sinceBeat));
    }
    std::printf("  %-34s median %6.1f ms, longest pause of the window %.1f ms\n", what,
                percentile(times, 50), longestPause);
}

void typeHugePool(Bench& bench) {
    timeWithPauses(
        bench, "1000d100, keystroke to chart", [&] { bench.enter("1000d10"); },
        [&] { QTest::keyClick(bench.find<QPlainTextEdit>("formula"), '0'); });
    if (bench.find<gui::ResultCard>("firstCard")->chart().series.front().points.size() != 99'001) {
        qFatal("1000d100 was not answered.");
    }
}

void rollAMillion(Bench& bench) {
    emit bench.find<gui::SegmentedControl>("pages")->chosen(1);
    bench.enter("3d6");
    for (const bool moves : {false, true}) {
        app::setMotion(bench.settings(), moves);
        timeWithPauses(
            bench, moves ? "a million rolls, seen growing" : "a million rolls of 3d6, no motion",
            [&] { bench.find<QPushButton>("startAgain")->click(); },
            [&] { bench.find<QAbstractButton>("rollMillion")->click(); });
    }
}

void stopSlowFormula(Bench& bench) {
    std::vector<double> times;
    for (int run = 0; run < kRuns; ++run) {
        bench.time([&] { bench.enter("2d6"); });
        bench.enter("700d100kh350");
        QTest::qWait(300);
        if (!bench.isWorking()) {
            qFatal("The slow formula ended before it could be stopped.");
        }
        times.push_back(bench.time(
            [&] { QTest::keyClick(bench.find<QPlainTextEdit>("formula"), Qt::Key_Escape); }));
    }
    std::printf("  %-34s median %6.1f ms, worst %.1f ms\n", "Esc during 700d100kh350",
                percentile(times, 50), percentile(times, 100));
}

} // namespace

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    gui::applyLooks(gui::Theme::Light, 1);
    for (const QSize size : {QSize(1024, 700), QSize(1920, 1080)}) {
        std::printf("%dx%d\n", size.width(), size.height());
        {
            Bench bench(size);
            dragSlider(bench, "targetSlider", "target slider, step to repaint");
            dragSlider(bench, "rollsSlider", "rolls slider");
            dragSlider(bench, "diceSlider", "dice slider");
            for (const char* formula : {"4d6kh3", "2d20kh1", "d20", "2d6!", "d8+d10"}) {
                bench.find<QAbstractButton>("compareMore")->click();
                bench.time([&] { bench.enter(formula); });
            }
            dragSlider(bench, "targetSlider", "target slider, six formulas");
            dragSlider(bench, "rollsSlider", "rolls slider, six formulas");
            dragSlider(bench, "diceSlider", "dice slider, six formulas");
        }
        Bench bench(size);
        typeHugePool(bench);
        dragSlider(bench, "targetSlider", "target slider, 1000d100");
        stopSlowFormula(bench);
        rollAMillion(bench);
    }
}
