#pragma once

#include "base/progress.h"

#include <future>
#include <string>

namespace cel::cli {

/// Slow work, for as long as this exists. If it lasts, a terminal shows a line of progress, which is erased
/// at the end; print nothing meanwhile. An Interruption cancels it.
class Activity {
public:
    /// `verb` is one ASCII word, such as "Exporting".
    explicit Activity(std::string verb);
    ~Activity();
    Activity(const Activity&) = delete;
    Activity& operator=(const Activity&) = delete;

    Progress& progress() { return m_progress; }

private:
    void reportUntilEnded(const std::string& verb, const std::future<void>& ended);

    Progress m_progress;
    std::promise<void> m_ended;
    std::future<void> m_reporter;
};

/// What `work(Progress&)` returns, as an Activity.
template <class Work>
auto showingProgress(std::string verb, const Work& work)
{
    Activity activity(std::move(verb));
    return work(activity.progress());
}

} // namespace cel::cli
