#include "activity.h"

#include "interruption.h"
#include "platform.h"

#include <algorithm>
#include <iostream>
#include <string_view>

namespace cel::cli {
namespace {

constexpr std::chrono::milliseconds tick(100);
constexpr std::size_t quietTicks = 4;

/// `Exporting [########............]  42% /`. The last character turns, since not all work can be counted.
std::string lineOf(const std::string& verb, double fraction, std::size_t ticks)
{
    constexpr std::size_t cells = 20;
    constexpr std::string_view turning = "|/-\\";
    const auto percent = static_cast<std::size_t>(std::clamp(fraction * 100, 0.0, 99.0));
    const std::size_t filled = percent * cells / 100;
    return verb + " [" + std::string(filled, '#') + std::string(cells - filled, '.') +
           (percent < 10 ? "]  " : "] ") + std::to_string(percent) + "% " + turning[ticks % turning.size()];
}

} // namespace

Activity::Activity(std::string verb)
{
    if (Interruption::hasCome())
        m_progress.cancel();
    if (messagesGoToTerminal() || Interruption::isAwaited())
        m_reporter = std::async(std::launch::async, &Activity::reportUntilEnded, this, std::move(verb),
                                m_ended.get_future());
}

Activity::~Activity()
{
    m_ended.set_value();
    if (m_reporter.valid())
        m_reporter.wait();
}

// It uses no escape sequence, so that any terminal will do.
void Activity::reportUntilEnded(const std::string& verb, const std::future<void>& ended)
{
    const bool isSeen = messagesGoToTerminal();
    std::string shown;
    for (std::size_t ticks = 1; ended.wait_for(tick) == std::future_status::timeout; ++ticks) {
        if (Interruption::hasCome())
            m_progress.cancel();
        if (isSeen && ticks >= quietTicks) {
            shown = lineOf(verb, m_progress.fraction(), ticks);
            std::cerr << '\r' + shown;
        }
    }
    if (!shown.empty())
        std::cerr << '\r' + std::string(shown.size(), ' ') + '\r';
}

} // namespace cel::cli
