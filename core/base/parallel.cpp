#include "base/parallel.h"

#include <QThreadPool>

#include <atomic>
#include <future>

namespace cel {

void forEachInParallel(qsizetype count, const std::function<void(qsizetype)>& work)
{
    QThreadPool& pool = *QThreadPool::globalInstance();
    const auto mostHelpers = static_cast<std::size_t>(std::max(pool.maxThreadCount() - 1, 0));
    std::atomic<qsizetype> next = 0;
    std::vector<std::future<void>> helpers;
    // A helper that starts at once is sure to finish, where one in the queue might wait for this thread.
    const auto startHelper = [&] {
        const auto helper = std::make_shared<std::packaged_task<void()>>([&] {
            for (qsizetype index = next++; index < count; index = next++)
                work(index);
        });
        std::future<void> end = helper->get_future();
        const bool hasStarted = pool.tryStart([helper] { (*helper)(); });
        if (hasStarted)
            helpers.push_back(std::move(end));
        return hasStarted;
    };
    // As a task too, so that an exception waits for the helpers.
    std::packaged_task<void()> own([&] {
        for (qsizetype index = next++; index < count; index = next++) {
            for (bool isFree = true; isFree && next < count && helpers.size() < mostHelpers;)
                isFree = startHelper();
            work(index);
        }
    });
    own();
    helpers.push_back(own.get_future());
    for (const std::future<void>& helper : helpers)
        helper.wait();
    for (std::future<void>& helper : helpers)
        helper.get();
}

} // namespace cel
