// Start-up against a bare chart window, and CPU time while idle. Run it under xvfb-run.
#include <QCoreApplication>
#include <QElapsedTimer>
#include <QProcess>
#include <QTemporaryDir>
#include <QThread>

#include <algorithm>
#include <cstdio>
#include <ctime>
#include <vector>

namespace {

constexpr int kRuns = 15;
constexpr int kIdleSeconds = 4;

/// A program on a new, empty home, run up to its first frame.
class Started {
public:
    Started(const QString& program, const QStringList& arguments) {
        const QString bin = QCoreApplication::applicationDirPath();
        auto environment = QProcessEnvironment::systemEnvironment();
        environment.insert("LD_PRELOAD", bin + "/libfirst_frame.so");
        environment.insert("XDG_CONFIG_HOME", home_.path());
        environment.insert("XDG_DATA_HOME", home_.path());
        process_.setProcessEnvironment(environment);
        QElapsedTimer clock;
        clock.start();
        process_.start(bin + '/' + program, arguments);
        if (!process_.waitForReadyRead()) {
            qFatal("%s painted nothing: %s", qPrintable(program),
                   process_.readAllStandardError().data());
        }
        startMs_ = static_cast<double>(clock.nsecsElapsed()) / 1e6;
    }
    Started(const Started&) = delete;
    Started& operator=(const Started&) = delete;
    ~Started() {
        process_.kill();
        process_.waitForFinished();
    }

    [[nodiscard]] double startMs() const { return startMs_; }

    [[nodiscard]] double cpuMs() const {
        clockid_t clock{};
        timespec used{};
        ::clock_getcpuclockid(static_cast<pid_t>(process_.processId()), &clock);
        ::clock_gettime(clock, &used);
        return static_cast<double>(used.tv_sec) * 1e3 + static_cast<double>(used.tv_nsec) / 1e6;
    }

private:
    QTemporaryDir home_;
    QProcess process_;
    double startMs_ = 0;
};

double median(std::vector<double> values) {
    std::ranges::sort(values);
    return values[values.size() / 2];
}

double idleCpuMs(const QStringList& arguments) {
    const Started alea("alea", arguments);
    QThread::sleep(2);
    const double before = alea.cpuMs();
    QThread::sleep(kIdleSeconds);
    return alea.cpuMs() - before;
}

} // namespace

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    for (const char* tab : {"roulette", "dice", "sheet"}) {
        std::vector<double> bare;
        std::vector<double> alea;
        for (int run = 0; run < kRuns; ++run) {
            bare.push_back(Started("bare_chart", {}).startMs());
            alea.push_back(Started("alea", {"--tab", tab}).startMs());
        }
        std::printf(
            "%-8s start-up %.0f ms, bare chart %.0f ms, ratio %.2f; %.2f ms of CPU in %d idle s\n",
            tab, median(alea), median(bare), median(alea) / median(bare), idleCpuMs({"--tab", tab}),
            kIdleSeconds);
    }
}
