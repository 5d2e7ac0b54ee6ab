#pragma once

#include "base/diagnostic.h"

#include <memory>
#include <span>
#include <vector>

namespace cel::ui {

/// All sound is mixed as interleaved stereo floats at this rate, in Hz.
inline constexpr int mixRate = 48000;

using Sound = std::shared_ptr<const std::vector<float>>;

/// The loudest sample, from 0 to 1, of each millisecond of a sound.
using Waveform = QList<float>;
Waveform waveformOf(const std::vector<float>& samples);

/// Reads WAV, OGG, MP3 or FLAC. Null, with an error, if it cannot.
Sound decodeSound(const QString& path, Diagnostics& diagnostics);

/// Adds up the sounds that are playing, so that they overlap.
class Mixer {
public:
    /// `volume` is from 0 to 1.
    void start(Sound sound, float volume = 1);
    void stopAll() { m_voices.clear(); }
    [[nodiscard]] bool isSilent() const { return m_voices.empty(); }
    /// Fills `out` with the next samples, and moves past them.
    void mix(std::span<qint16> out);

private:
    struct Voice {
        Sound sound;
        float volume = 1;
        std::size_t position = 0;
    };
    std::vector<Voice> m_voices;
};

} // namespace cel::ui
