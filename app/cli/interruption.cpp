#include "interruption.h"

#include <atomic>
#include <csignal>

namespace cel::cli {
namespace {

std::atomic<int> awaiting = 0;
std::atomic<int> received = 0;

extern "C" void receiveSignal(int signal)
{
    received = signal;
    std::signal(signal, SIG_DFL);
}

/// A signal that is ignored, as in a shell's background job, stays so.
auto catchSignal(int signal)
{
    const auto before = std::signal(signal, receiveSignal);
    if (before == SIG_IGN)
        std::signal(signal, SIG_IGN);
    return before;
}

} // namespace

Interruption::Interruption() : m_onInterrupt(catchSignal(SIGINT)), m_onTerminate(catchSignal(SIGTERM))
{
    ++awaiting;
}

Interruption::~Interruption()
{
    --awaiting;
    std::signal(SIGINT, m_onInterrupt);
    std::signal(SIGTERM, m_onTerminate);
}

bool Interruption::isAwaited()
{
    return awaiting > 0;
}

bool Interruption::hasCome()
{
    return received != 0;
}

void Interruption::passOn()
{
    if (hasCome()) {
        std::signal(received, SIG_DFL);
        std::raise(received);
    }
}

} // namespace cel::cli
