#include "animate_fixture.h"

#include <QFile>
#include <QProcess>
#include <QSignalSpy>

namespace cel::test {

class SoundTest : public AnimateFixture {
    Q_OBJECT

    QTemporaryDir m_folder;
    QProcess m_server;
    QProcess m_recorder;

    /// A loaded machine may leave gaps in the output, but must lose nothing.
    static QList<qint16> withoutSilence(std::span<const qint16> samples)
    {
        QList<qint16> heard(samples.begin(), samples.end());
        heard.removeAll(0);
        return heard;
    }

    QList<qint16> recorded()
    {
        const QByteArray bytes = contentsOf(m_folder.filePath("out.raw"));
        return withoutSilence({reinterpret_cast<const qint16*>(bytes.data()), bytes.size() / sizeof(qint16)});
    }

    static QByteArray askServer(const QStringList& arguments)
    {
        QProcess pactl;
        pactl.start("pactl", arguments);
        pactl.waitForFinished();
        return pactl.readAllStandardOutput();
    }

private slots:
    // The editor plays into a private PulseAudio server, whose only output is recorded.
    void initTestCase()
    {
        const QString socket = m_folder.filePath("socket");
        qputenv("HOME", m_folder.path().toUtf8());
        qputenv("PULSE_SERVER", "unix:" + socket.toUtf8());
        m_server.start("pulseaudio",
                       {"-n", "--daemonize=no", "--exit-idle-time=-1", "--use-pid-file=no",
                        "--disable-shm=yes", "-L",
                        "module-native-protocol-unix auth-anonymous=1 socket=" + socket, "-L",
                        "module-null-sink sink_name=t rate=48000 channels=2 format=s16le norewinds=1"});
        const bool isInstalled = m_server.waitForStarted();
        if (!isInstalled && !qEnvironmentVariableIsSet("CI"))
            QSKIP("PulseAudio is not installed");
        QVERIFY(isInstalled);
        QTRY_VERIFY_WITH_TIMEOUT(askServer({"list", "short", "sinks"}).contains("null-sink"), 30'000);
        m_recorder.setStandardOutputFile(m_folder.filePath("out.raw"));
        m_recorder.start("parec", {"-d", "t.monitor", "--format=s16le", "--rate=48000", "--channels=2",
                                   "--latency-msec=20"});
        QTRY_VERIFY_WITH_TIMEOUT(QFile(m_folder.filePath("out.raw")).size() > 0, 30'000);
    }

    void cleanupTestCase()
    {
        for (QProcess* process : {&m_recorder, &m_server}) {
            process->terminate();
            process->waitForFinished();
        }
    }

    void eachFootstepIsHeardWholeAtItsVolume()
    {
        openClip("run");
        user->fill("cue.volume", "50");
        QVERIFY(user->saved().contains(R"({"name": "step", "sound": "step.wav", "volume": 0.5})"));
        Diagnostics diagnostics;
        const ui::Sound sound = ui::decodeSound(samplePath("step.wav"), diagnostics);
        std::vector<qint16> step;
        for (const float sample : *sound)
            step.push_back(static_cast<qint16>(sample * 0.5F * 32767));

        // Far enough apart that a stall does not make two overlap.
        user->fill("timeline.speed", "0.25");
        const QSignalSpy steps(&user->window().editor().sound, &ui::SoundPlayer::started);
        user->press("Space");
        QTRY_VERIFY_WITH_TIMEOUT(steps.size() >= 4, 30'000);
        user->press("Space");
        QList<qint16> expected;
        for (qsizetype i = 0; i < steps.size(); ++i)
            expected += withoutSilence(step);
        QVERIFY(expected.size() > 20'000);
        QTRY_COMPARE_WITH_TIMEOUT(recorded().size(), expected.size(), 30'000);
        QCOMPARE(recorded(), expected);
    }
};

[[maybe_unused]] static const bool isSoundRegistered = registerTest<SoundTest>();

} // namespace cel::test

#include "sound_test.moc"
