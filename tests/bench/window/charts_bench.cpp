// What each part of Qt Charts adds to a step in which a chart's data change. Run it under xvfb-run.
#include <QApplication>
#include <QBarSeries>
#include <QBarSet>
#include <QChartView>
#include <QElapsedTimer>
#include <QTest>
#include <QValueAxis>

#include <algorithm>
#include <cstdio>

namespace {

struct Parts {
    const char* name;
    int bars = 11;
    bool values = false;
    bool legend = false;
    bool axes = false;
};

/// The median of a step to its repaint, at the size of a chart of the Dice tab at 1920x1080.
double millisecondsFor(const Parts& parts) {
    QChartView view;
    auto* set = new QBarSet("2d6");
    set->setPen(Qt::NoPen);
    auto* series = new QBarSeries;
    series->append(set);
    series->setLabelsVisible(parts.values);
    view.chart()->addSeries(series);
    view.chart()->legend()->setVisible(parts.legend);
    auto* x = new QValueAxis;
    auto* y = new QValueAxis;
    for (QValueAxis* axis : {x, y}) {
        view.chart()->addAxis(axis, axis == x ? Qt::AlignBottom : Qt::AlignLeft);
        series->attachAxis(axis);
        axis->setTickCount(!parts.axes ? 2 : axis == x ? 21 : 8);
        axis->setVisible(parts.axes);
    }
    view.setRenderHint(QPainter::Antialiasing);
    view.resize(940, 700);
    view.show();
    if (!QTest::qWaitForWindowExposed(&view)) {
        qFatal("The window did not appear.");
    }

    std::vector<double> times;
    for (int step = 0; step < 100; ++step) {
        QElapsedTimer clock;
        clock.start();
        set->remove(0, set->count());
        set->append(QList<double>(parts.bars, 5 + step % 5));
        x->setRange(-1, parts.bars + step % 2);
        y->setRange(0, 10 + step % 5);
        for (int round = 0; round < 4; ++round) {
            QApplication::processEvents();
        }
        QApplication::sync();
        times.push_back(static_cast<double>(clock.nsecsElapsed()) / 1e6);
    }
    std::ranges::sort(times);
    return times[times.size() / 2];
}

} // namespace

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    for (const Parts& parts : {Parts{"11 bars"},
                               {.name = "with their values", .values = true},
                               {.name = "with a legend", .legend = true},
                               {.name = "with two axes", .axes = true},
                               {"100 bars", 100},
                               {"1,000 bars", 1'000}}) {
        std::printf("%-20s %6.1f ms\n", parts.name, millisecondsFor(parts));
    }
}
