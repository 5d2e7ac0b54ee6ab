#pragma once

#include "base/failure.h"
#include "base/progress.h"

#include <QThreadPool>

#include <functional>
#include <memory>

namespace cel {

/// Does one piece of work at a time on a thread of its own, so that a full global pool cannot hold it up, and
/// delivers only the result of the latest. Use it from its owner's thread, which needs an event loop.
template <class T>
class LatestJob {
public:
    using Work = std::function<T(Progress&)>;
    /// Makes a result of the cause of an exception. It runs on the job's thread.
    using Recover = std::function<T(const QString& cause)>;

    /// Make it a member of `owner`, after any that the work uses. `deliver` is called on the owner's thread.
    LatestJob(QObject* owner, std::function<void(const T&)> deliver)
        : m_deliver(std::move(deliver)), m_thread(owner)
    {
        m_thread.setMaxThreadCount(1);
    }
    /// Cancels the work, and waits for it to return.
    ~LatestJob() { cancel(); }
    Q_DISABLE_COPY_MOVE(LatestJob)

    /// Cancels any earlier work. Without `recover`, work that throws gives an empty result.
    void start(
        Work work, Recover recover = [](const QString&) { return T(); })
    {
        cancel();
        m_progress = std::make_shared<Progress>();
        m_isPending = true;
        m_thread.start([this, work = std::move(work), recover = std::move(recover), progress = m_progress] {
            if (progress->cancelled())
                return;
            auto deliver = [this, progress, result = resultOrElse([&] { return work(*progress); }, recover)] {
                if (progress->cancelled())
                    return;
                m_isPending = false;
                m_deliver(result);
            };
            QMetaObject::invokeMethod(&m_thread, std::move(deliver), Qt::QueuedConnection);
        });
    }

    /// Nothing is delivered, even if the work is done. It does not wait.
    void cancel()
    {
        m_progress->cancel();
        m_isPending = false;
    }

    /// Blocks until the work has returned. Its result is still delivered by the event loop.
    void wait() { m_thread.waitForDone(); }

    /// Whether a result is still to be delivered.
    [[nodiscard]] bool isPending() const { return m_isPending; }
    /// Of the latest work, from 0 to 1.
    [[nodiscard]] double fraction() const { return m_progress->fraction(); }

private:
    std::function<void(const T&)> m_deliver;
    std::shared_ptr<Progress> m_progress = std::make_shared<Progress>();
    bool m_isPending = false;
    QThreadPool m_thread; ///< Destroying it waits for the work, and drops what is queued for it.
};

} // namespace cel
