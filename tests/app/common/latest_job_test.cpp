#include "app/common/latest_job.h"
#include "support/qt.h"

#include <QSignalSpy>

#include <gmock/gmock.h>

#include <atomic>
#include <thread>

namespace alea::app {
namespace {

/// Work that ignores its stop token, as a FLINT call does, until the test lets it go.
struct Stubborn {
    struct Flags {
        std::atomic<bool> released = false;
        std::atomic<bool> returned = false;
        std::atomic<bool> askedToStop = false;
    };
    std::shared_ptr<Flags> flags = std::make_shared<Flags>();

    int operator()(const LatestJob::Control& control) const {
        control.setProgress(0.5);
        flags->released.wait(false);
        flags->askedToStop = control.stopToken().stop_requested();
        flags->returned = true;
        return 1;
    }

    void finish() const {
        flags->released = true;
        flags->released.notify_all();
        ASSERT_TRUE(test::waitUntil([this] { return flags->returned.load(); }));
    }
};

TEST(LatestJob, AStuckJobDelaysNothingAndIsNeverHeardOf) {
    LatestJob job;
    std::vector<int> results;
    const auto record = [&](int result) { results.push_back(result); };
    const Stubborn first;
    job.start(first, record);
    job.start([](const LatestJob::Control&) { return 2; }, record);
    ASSERT_TRUE(test::waitUntil([&] { return !job.isRunning(); }));

    first.finish();
    job.start([](const LatestJob::Control&) { return 3; }, record);
    ASSERT_TRUE(test::waitUntil([&] { return !job.isRunning(); }));
    EXPECT_TRUE(first.flags->askedToStop);
    EXPECT_THAT(results, testing::ElementsAre(2, 3));
}

TEST(LatestJob, ReportsProgressAndMayDieBeforeItsJob) {
    const Stubborn work;
    {
        LatestJob job;
        const QSignalSpy progress(&job, &LatestJob::progressed);
        job.start(work, [](int) { FAIL() << "an abandoned job delivered"; });
        ASSERT_TRUE(
            test::waitUntil([&] { return !progress.isEmpty() && progress.back()[0] == 0.5; }));
    }
    work.finish();
    EXPECT_TRUE(work.flags->askedToStop);
}

} // namespace
} // namespace alea::app
