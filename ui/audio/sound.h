#pragma once

#include "base/diagnostic.h"

#include <memory>
#include <span>
#include <vector>

namespace cel::ui {

/// All sound is mixed as interleaved stereo floats at this rate, in Hz.
inline constexpr int mixRate = 48000;

using Sound = std::shared_ptr<const std::vector<float>>;

/// Reads WAV, OGG, MP3 or FLAC. Null, with an error, if it cannot.
Sound decodeSound(const QString& path, Diagnostics& diagnostics);

/// Adds up the sounds that are playing, so that they overlap.
class Mixer {
public:
    void start(Sound sound);
    void stopAll() { m_voices.clear(); }
    [[nodiscard]] bool isSilent() const { return m_voices.empty(); }
    /// Fills `out` with the next samples, and moves past them.
    void mix(std::span<qint16> out);

private:
    struct Voice {
        Sound sound;
        std::size_t position = 0;
    };
    std::vector<Voice> m_voices;
};

} // namespace cel::ui
