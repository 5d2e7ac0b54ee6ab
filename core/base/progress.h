#pragma once

#include <atomic>

namespace cel {

/// Shared by slow work and the thread that watches it. Work that is cancelled returns early, with a
/// result that the caller must discard.
class Progress {
public:
    void expect(long long steps) { m_total += steps; }
    void step() { ++m_done; }
    void cancel() { m_cancelled = true; }

    [[nodiscard]] bool cancelled() const { return m_cancelled; }
    /// From 0 to 1. It can fall when more work is found.
    [[nodiscard]] double fraction() const
    {
        const long long total = m_total;
        return total > 0 ? static_cast<double>(m_done) / static_cast<double>(total) : 0;
    }

private:
    std::atomic<long long> m_total = 0;
    std::atomic<long long> m_done = 0;
    std::atomic<bool> m_cancelled = false;
};

} // namespace cel
