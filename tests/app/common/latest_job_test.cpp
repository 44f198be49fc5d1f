#include "app/common/latest_job.h"
#include "support/qt.h"

#include <QSignalSpy>

#include <gmock/gmock.h>

#include <atomic>
#include <future>
#include <latch>

namespace alea::app {
namespace {

/// Work that ignores its stop token, as a FLINT call does, until the test lets it go.
struct Stubborn {
    struct Flags {
        std::atomic<bool> started = false;
        std::atomic<bool> released = false;
        std::atomic<bool> returned = false;
        std::atomic<bool> askedToStop = false;
    };
    std::shared_ptr<Flags> flags = std::make_shared<Flags>();
    double bytes = 0;

    int operator()(const LatestJob::Control& control) const {
        EXPECT_TRUE(control.reserve(bytes));
        control.setProgress(0.5);
        flags->started = true;
        flags->released.wait(false);
        flags->askedToStop = control.stopToken().stop_requested();
        flags->returned = true;
        return 1;
    }

    void waitForStart() const {
        ASSERT_TRUE(test::waitUntil([this] { return flags->started.load(); }));
    }

    void finish() const {
        flags->released = true;
        flags->released.notify_all();
        ASSERT_TRUE(test::waitUntil([this] { return flags->returned.load(); }));
    }
};

TEST(LatestJob, AStuckJobDelaysNothingAndIsNeverHeardOf) {
    test::Home home;
    LatestJob job(home.context());
    std::vector<int> results;
    const auto record = [&](const Result<int>& result) { results.push_back(result.value()); };
    const Stubborn first;
    job.start<int>(first, record);
    first.waitForStart();
    job.start<int>([](const LatestJob::Control&) { return 2; }, record);
    ASSERT_TRUE(test::waitUntil([&] { return !job.isRunning(); }));

    first.finish();
    job.start<int>([](const LatestJob::Control&) { return 3; }, record);
    ASSERT_TRUE(test::waitUntil([&] { return !job.isRunning(); }));
    EXPECT_TRUE(first.flags->askedToStop);
    EXPECT_THAT(results, testing::ElementsAre(2, 3));
}

TEST(LatestJob, ReportsProgressAndMayDieBeforeItsJob) {
    test::Home home;
    const Stubborn work;
    {
        LatestJob job(home.context());
        const QSignalSpy progress(&job, &LatestJob::progressed);
        job.start<int>(work, [](const Result<int>&) { FAIL() << "an abandoned job delivered"; });
        ASSERT_TRUE(
            test::waitUntil([&] { return !progress.isEmpty() && progress.back()[0] == 0.5; }));
    }
    work.finish();
    EXPECT_TRUE(work.flags->askedToStop);
}

class Jobs : public testing::Test {
protected:
    static constexpr double kAllowance = 1'000;

    template <typename Work>
    void start(Work work) {
        result.reset();
        job.start<bool>(std::move(work), [this](const Result<bool>& done) { result = done; });
    }

    void askFor(double bytes) {
        start([bytes](const LatestJob::Control& control) { return control.reserve(bytes); });
    }

    Result<bool> answer() {
        EXPECT_TRUE(test::waitUntil([&] { return result.has_value(); }));
        return result.value();
    }

    void abandon(const Stubborn& work) {
        job.start<int>(work, [](const Result<int>&) { FAIL() << "an abandoned job delivered"; });
        work.waitForStart();
        job.cancel();
    }

    test::Home home{kAllowance};
    LatestJob job{home.context()};
    std::optional<Result<bool>> result;
};

TEST_F(Jobs, AnExceptionBecomesARefusal) {
    start([](const LatestJob::Control&) -> bool { throw std::bad_alloc(); });
    EXPECT_THAT(test::refusalOf(answer()), testing::HasSubstr("not enough memory"));
    start([](const LatestJob::Control&) -> bool { throw std::length_error("too long"); });
    EXPECT_THAT(test::refusalOf(answer()), testing::HasSubstr("too long"));
}

TEST_F(Jobs, AnAbandonedJobKeepsItsMemoryUntilItEnds) {
    const Stubborn old{.bytes = 600};
    abandon(old);
    askFor(400);
    EXPECT_EQ(answer(), true);

    start([old](const LatestJob::Control& control) {
        return control.reserve(600) && old.flags->returned;
    });
    old.finish();
    EXPECT_EQ(answer(), true);
}

TEST_F(Jobs, AKeptResultRefusesOthersUntilItGoes) {
    std::shared_ptr<void> kept = MemoryAllowance::Grant(home.context().memory()).keep(600);
    const QSignalSpy room(&job, &LatestJob::roomMade);
    askFor(500);
    EXPECT_EQ(answer(), false);
    EXPECT_EQ(job.lacking(), 500);
    QCoreApplication::processEvents();
    EXPECT_TRUE(room.isEmpty());
    kept.reset();
    EXPECT_TRUE(test::waitUntil([&] { return !room.isEmpty(); }));
}

TEST_F(Jobs, OfTwoThatWaitForEachOtherOneGoesOn) {
    std::latch bothHaveSome(2);
    const auto growTwice = [&] {
        MemoryAllowance::Grant grant(home.context().memory());
        EXPECT_TRUE(grant.growTo(400, {}));
        bothHaveSome.arrive_and_wait();
        return grant.growTo(700, {});
    };
    auto other = std::async(std::launch::async, growTwice);
    const bool granted = growTwice();
    EXPECT_NE(granted, other.get());
    EXPECT_EQ(home.context().memory()->available(), kAllowance);
}

TEST_F(Jobs, PastThePoolsSizeTheyQueueAndOnlyTheLatestRuns) {
    const std::vector<Stubborn> stuck(LatestJob::kThreads);
    for (const Stubborn& work : stuck) {
        abandon(work);
    }
    start([](const LatestJob::Control&) {
        ADD_FAILURE() << "a job ran that was replaced while it queued";
        return false;
    });
    start([flags = stuck.front().flags](const LatestJob::Control&) {
        return flags->returned.load();
    });
    stuck.front().finish();
    EXPECT_EQ(answer(), true);
    for (const Stubborn& work : stuck) {
        work.finish();
    }
}

} // namespace
} // namespace alea::app
