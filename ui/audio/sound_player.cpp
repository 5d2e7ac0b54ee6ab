#include "audio/sound_player.h"

#include <QAudioDevice>
#include <QAudioSink>
#include <QFileInfo>
#include <QMediaDevices>

namespace cel::ui {
namespace {

constexpr qint64 bufferMicroseconds = 50'000;
constexpr int feedIntervalMs = 8;
// The output is kept fed with silence for a while: closing it cuts off what it holds, and opening is slow.
constexpr qint64 lingerMs = 5000;

} // namespace

SoundPlayer::SoundPlayer()
{
    m_feeder.setTimerType(Qt::PreciseTimer);
    m_feeder.setInterval(feedIntervalMs);
    connect(&m_feeder, &QTimer::timeout, this, &SoundPlayer::feedOutput);
}

SoundPlayer::~SoundPlayer() = default;

Sound SoundPlayer::load(const QString& path, Diagnostics& diagnostics)
{
    const QDateTime modified = QFileInfo(path).lastModified();
    Entry& entry = m_sounds[path];
    if (!entry.sound || entry.modified != modified)
        entry = {modified, decodeSound(path, diagnostics)};
    return entry.sound;
}

Sound SoundPlayer::loadOrReport(const QString& path)
{
    const auto known = m_sounds.constFind(path);
    if (known != m_sounds.cend() && !known->sound && known->modified == QFileInfo(path).lastModified())
        return {};
    Diagnostics diagnostics;
    Sound sound = load(path, diagnostics);
    if (!sound)
        emit failed(diagnostics.text());
    return sound;
}

Waveform SoundPlayer::waveform(const QString& path)
{
    const Sound sound = loadOrReport(path);
    if (!sound)
        return {};
    Waveform& peaks = m_sounds[path].waveform;
    if (peaks.isEmpty())
        peaks = waveformOf(*sound);
    return peaks;
}

void SoundPlayer::play(const QString& path, double volume)
{
    const Sound sound = m_muted ? Sound() : loadOrReport(path);
    if (!sound)
        return;
    if (openOutput()) {
        m_mixer.start(sound, static_cast<float>(std::clamp(volume, 0.0, 1.0)));
        feedOutput();
    }
    emit started(path);
}

void SoundPlayer::setMuted(bool muted)
{
    m_muted = muted;
    m_mixer.stopAll();
}

bool SoundPlayer::openOutput()
{
    if (m_output != nullptr)
        return true;
    const QAudioDevice device = QMediaDevices::defaultAudioOutput();
    if (device.isNull())
        return false;
    QAudioFormat format;
    format.setSampleRate(mixRate);
    format.setChannelCount(2);
    format.setSampleFormat(QAudioFormat::Int16);
    m_sink = std::make_unique<QAudioSink>(device, format);
    m_sink->setBufferSize(format.bytesForDuration(bufferMicroseconds));
    m_output = m_sink->start();
    if (m_output != nullptr)
        m_feeder.start();
    return m_output != nullptr;
}

void SoundPlayer::feedOutput()
{
    if (!m_mixer.isSilent())
        m_sinceSound.start();
    if (m_sink->state() == QAudio::StoppedState || m_sinceSound.hasExpired(lingerMs)) {
        m_feeder.stop();
        m_mixer.stopAll();
        m_output = nullptr;
        m_sink.reset();
        return;
    }
    constexpr qsizetype frameBytes = 2 * sizeof(qint16);
    std::vector<qint16> samples(2 * (m_sink->bytesFree() / frameBytes));
    if (samples.empty())
        return;
    m_mixer.mix(samples);
    m_output->write(reinterpret_cast<const char*>(samples.data()),
                    static_cast<qint64>(std::span(samples).size_bytes()));
}

} // namespace cel::ui
