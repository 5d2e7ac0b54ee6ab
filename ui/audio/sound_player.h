#pragma once

#include "audio/sound.h"

#include <QDateTime>
#include <QElapsedTimer>
#include <QHash>
#include <QTimer>

class QAudioSink;
class QIODevice;

namespace cel::ui {

/// Plays events' sounds, overlapping. With no audio device it works as usual, but silently.
class SoundPlayer : public QObject {
    Q_OBJECT

public:
    SoundPlayer();
    ~SoundPlayer() override;
    Q_DISABLE_COPY_MOVE(SoundPlayer)

    /// Decodes the file, unless it has done so since the file last changed.
    Sound load(const QString& path, Diagnostics& diagnostics);
    /// Empty if the file cannot be played.
    Waveform waveform(const QString& path);
    /// `volume` is from 0 to 1.
    void play(const QString& path, double volume = 1);
    void setMuted(bool muted);

signals:
    void started(const QString& path);
    /// Sent once for each version of a file that cannot be played.
    void failed(const QString& message);

private:
    struct Entry {
        QDateTime modified;
        Sound sound;
        Waveform waveform{};
    };

    /// Null if the file cannot be played.
    Sound loadOrReport(const QString& path);
    bool openOutput();
    void feedOutput();

    QHash<QString, Entry> m_sounds;
    Mixer m_mixer;
    std::unique_ptr<QAudioSink> m_sink;
    QIODevice* m_output = nullptr;
    QTimer m_feeder;
    QElapsedTimer m_sinceSound;
    bool m_muted = false;
};

} // namespace cel::ui
