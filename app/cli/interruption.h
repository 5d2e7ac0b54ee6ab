#pragma once

namespace cel::cli {

/// While one exists, the first Ctrl+C or SIGTERM cancels the Activity under way and does not end the
/// program, so that no half-written file is left.
class Interruption {
public:
    Interruption();
    ~Interruption();
    Interruption(const Interruption&) = delete;
    Interruption& operator=(const Interruption&) = delete;

    static bool isAwaited();
    static bool hasCome();
    /// Ends the program by the signal that came, if one did, so that a shell or Make stops too.
    static void passOn();

private:
    using Handler = void (*)(int);
    Handler m_onInterrupt;
    Handler m_onTerminate;
};

} // namespace cel::cli
