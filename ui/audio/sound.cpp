#include "audio/sound.h"

#include "base/files.h"
#include "base/text.h"

#include <QFile>

#include <sndfile.h>

#include <cmath>

namespace cel::ui {
namespace {

constexpr int longestSeconds = 120;
constexpr std::size_t mostVoices = 32;

/// Linear interpolation is enough for auditioning effects.
std::vector<float> toMixFormat(const std::vector<float>& samples, int channels, int rate)
{
    const auto frames = static_cast<qint64>(samples.size()) / channels;
    std::vector<float> stereo;
    stereo.reserve(2 * (frames * mixRate / rate + 1));
    for (qint64 out = 0; out * rate < frames * mixRate; ++out) {
        const qint64 before = out * rate / mixRate;
        const qint64 after = std::min(before + 1, frames - 1);
        const float share = static_cast<float>(out * rate % mixRate) / mixRate;
        for (const int channel : {0, std::min(1, channels - 1)}) {
            const float sample =
                std::lerp(samples[before * channels + channel], samples[after * channels + channel], share);
            stereo.push_back(std::isfinite(sample) ? sample : 0);
        }
    }
    return stereo;
}

} // namespace

Sound decodeSound(const QString& path, Diagnostics& diagnostics)
{
    QFile file(matchCaseOnDisk(path));
    if (!file.open(QIODevice::ReadOnly | QIODevice::Unbuffered)) {
        diagnostics.error({path}, fill(Tr::tr("cannot be read: %1"), file.errorString()));
        return {};
    }
    SF_INFO info{};
    const std::unique_ptr<SNDFILE, decltype(&sf_close)> reader(
        sf_open_fd(file.handle(), SFM_READ, &info, SF_FALSE), sf_close);
    if (!reader || info.frames <= 0) {
        diagnostics.error({path}, Tr::tr("this is not a sound in a known format, or it is damaged"));
        return {};
    }
    if (info.frames > sf_count_t{longestSeconds} * info.samplerate) {
        diagnostics.error({path},
                          fill(Tr::tr("the sound is longer than the limit of %1 seconds"), longestSeconds));
        return {};
    }
    std::vector<float> samples(info.frames * info.channels);
    samples.resize(sf_readf_float(reader.get(), samples.data(), info.frames) * info.channels);
    return std::make_shared<std::vector<float>>(toMixFormat(samples, info.channels, info.samplerate));
}

Waveform waveformOf(const std::vector<float>& samples)
{
    constexpr std::size_t samplesPerMs = 2 * mixRate / 1000;
    Waveform peaks(static_cast<qsizetype>((samples.size() + samplesPerMs - 1) / samplesPerMs));
    for (std::size_t i = 0; i < samples.size(); ++i) {
        float& peak = peaks[static_cast<qsizetype>(i / samplesPerMs)];
        peak = std::clamp(std::abs(samples[i]), peak, 1.0F);
    }
    return peaks;
}

void Mixer::start(Sound sound, float volume)
{
    if (m_voices.size() == mostVoices)
        m_voices.erase(m_voices.begin());
    m_voices.push_back({std::move(sound), volume});
}

void Mixer::mix(std::span<qint16> out)
{
    for (qint16& sample : out) {
        float sum = 0;
        for (Voice& voice : m_voices)
            sum += voice.position < voice.sound->size() ? (*voice.sound)[voice.position++] * voice.volume : 0;
        sample = static_cast<qint16>(std::clamp(sum, -1.0F, 1.0F) * 32767);
    }
    std::erase_if(m_voices, [](const Voice& voice) { return voice.position >= voice.sound->size(); });
}

} // namespace cel::ui
