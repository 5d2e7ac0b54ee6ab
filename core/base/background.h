// Work on other threads that cannot end the program by failing.
#pragma once

#include "base/diagnostic.h"
#include "base/text.h"

#include <QtConcurrent/QtConcurrentRun>

#include <new>

namespace cel {

/// What work() gives or, if it throws, what recover() makes of the cause.
template <class Work, class Recover>
auto resultOrElse(const Work& work, const Recover& recover) -> decltype(work())
{
    try {
        return work();
    } catch (const std::bad_alloc&) {
        return recover(Tr::tr("there is not enough memory"));
    } catch (const std::exception& failure) {
        return recover(QString::fromLocal8Bit(failure.what()));
    }
}

/// The same on a thread of `pool`. Use it in place of QtConcurrent::run(), whose future throws again in the
/// slot or the destructor that waits for it, where nothing can catch.
template <class Work, class Recover>
auto runInBackground(Work work, Recover recover, QThreadPool* pool = QThreadPool::globalInstance())
{
    return QtConcurrent::run(
        pool, [work = std::move(work), recover = std::move(recover)] { return resultOrElse(work, recover); });
}

/// A `recover` for work that gives diagnostics.
inline auto asErrorIn(const QString& file)
{
    return [file](const QString& cause) {
        Diagnostics diagnostics;
        diagnostics.error({file}, cause);
        return diagnostics;
    };
}

/// For work that can be done without: if it throws, its result is an empty one.
template <class Work>
auto runInBackground(Work work)
{
    return runInBackground(std::move(work), [](const QString&) { return std::invoke_result_t<Work>(); });
}

} // namespace cel
