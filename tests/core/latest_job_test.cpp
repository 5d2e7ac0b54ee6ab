#include "base/latest_job.h"

#include "support/gtest.h"

#include <QSemaphore>
#include <QThread>

namespace cel::test {
namespace {

template <class T>
struct JobOwner : QObject {
    QList<T> results;
    LatestJob<T> job{this, [this](const T& result) { results.append(result); }};

    QList<T> finish()
    {
        job.wait();
        QCoreApplication::sendPostedEvents();
        return results;
    }
};

int workUntilCancelled(QSemaphore& began, const Progress& progress)
{
    began.release();
    while (!progress.cancelled())
        QThread::yieldCurrentThread();
    return -1;
}

TEST(BackgroundWork, OnlyTheLatestIsDelivered)
{
    JobOwner<int> owner;
    QSemaphore began;
    owner.job.start([&](Progress& progress) { return workUntilCancelled(began, progress); });
    began.acquire();
    owner.job.start([](Progress&) { return 2; });
    owner.job.wait();
    owner.job.start([](Progress&) { return 3; });
    EXPECT_TRUE(owner.job.isPending());
    EXPECT_EQ(owner.finish(), QList{3});
    EXPECT_FALSE(owner.job.isPending());
}

TEST(BackgroundWork, ThatIsCancelledDeliversNothingEvenIfDone)
{
    JobOwner<int> owner;
    owner.job.start([](Progress&) { return 1; });
    owner.job.wait();
    owner.job.cancel();
    EXPECT_TRUE(owner.finish().isEmpty());
}

TEST(BackgroundWork, EndsWithItsOwner)
{
    QSemaphore began;
    int result = 0;
    {
        JobOwner<int> owner;
        owner.job.start([&](Progress& progress) { return result = workUntilCancelled(began, progress); });
        began.acquire();
    }
    QCoreApplication::sendPostedEvents();
    EXPECT_EQ(result, -1);
}

TEST(BackgroundWork, ThatThrowsGivesAResultAllTheSame)
{
    JobOwner<Diagnostics> runsOut;
    runsOut.job.start([](Progress&) -> Diagnostics { throw std::bad_alloc(); }, asErrorIn("hero.celw"));
    EXPECT_TRUE(mentions(runsOut.finish().value(0).text(), {"hero.celw", "not enough memory"}));
    JobOwner<std::optional<int>> overreaches;
    overreaches.job.start([](Progress&) -> std::optional<int> { throw std::length_error("too long"); });
    EXPECT_EQ(overreaches.finish().value(0, 1), std::nullopt);
}

} // namespace
} // namespace cel::test
