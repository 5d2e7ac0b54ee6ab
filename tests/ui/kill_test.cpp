#include "driver.h"

#include "celw/project_file.h"
#include "context/preferences.h"
#include "document/recovery.h"

#include <QtWidgets>

#include <random>

namespace cel::test {
namespace {

/// The real program, worked through tests/typist.
class EditorProcess {
public:
    explicit EditorProcess(const QStringList& arguments)
    {
        m_process.setProcessChannelMode(QProcess::ForwardedErrorChannel);
        m_process.start(QCoreApplication::applicationDirPath() + "/celwright-editor",
                        QStringList{"-platform", "offscreen", "-plugin", "typist"} + arguments);
    }

    void send(const QByteArray& key)
    {
        m_process.write(key + '\n');
        m_process.waitForBytesWritten();
    }

    /// Returns once the editor has dealt with it, with what was in front.
    QString press(const QByteArray& key)
    {
        send(key);
        while (!m_process.canReadLine()) {
            if (!m_process.waitForReadyRead())
                throw std::runtime_error("the editor does not answer: " +
                                         m_process.errorString().toStdString());
        }
        return m_process.readLine();
    }

    void waitToShow(const QString& text)
    {
        if (!QTest::qWaitFor([&] { return press("").contains(text); }, 30'000))
            throw std::runtime_error("the editor does not show " + text.toStdString());
    }

    void kill()
    {
        m_process.kill();
        m_process.waitForFinished();
    }

private:
    QProcess m_process;
};

/// Each edit adds a key to the first clip, so their number tells the versions apart. 0 if it does not load.
qsizetype keysIn(const QString& path)
{
    Diagnostics diagnostics;
    const std::optional<Project> project = loadProject(path, diagnostics);
    return project ? project->clips.value(0).keys.size() : 0;
}

QString copyPath()
{
    return QDir(ui::preferences::recoveryFolder()).entryInfoList({"*.celw"}).value(0).filePath();
}

/// The promise is that the copy is at most ten seconds behind.
bool copyReaches(qsizetype keys)
{
    return QTest::qWaitFor([keys] { return keysIn(copyPath()) == keys; }, 10'000);
}

} // namespace

class KillTest : public QObject {
    Q_OBJECT

    enum class Moment : quint8 { WhileSaving, WhileEditing, AfterAutosave };

    std::mt19937 m_random{1};
    Sandbox m_sandbox;
    QString m_path = m_sandbox.copySample();
    Project m_start = open(m_path).project;
    qsizetype m_keys = 0;  ///< In the editor.
    qsizetype m_saved = 0; ///< In the file, for certain.
    qsizetype m_safe = 0;  ///< In the file or the copy, for certain.
    qint64 m_saveUs = 1;   ///< How long the last whole save took, from the key to the answer.
    int m_oldFiles = 0;    ///< What the kills during a save have left.
    int m_newFiles = 0;
    int m_recoveries = 0;

    int below(int count) { return static_cast<int>(m_random() % count); }

    [[nodiscard]] QByteArray fileWith(qsizetype keys) const
    {
        Project project = m_start;
        QList<Key>& all = project.clips.first().keys;
        all.insert(0, keys - all.size(), Key(all.constFirst()));
        return serializeProject(project, m_path);
    }

    void edit(EditorProcess& editor)
    {
        editor.press("Ctrl+D");
        ++m_keys;
    }

    void liveAndDie(Moment moment)
    {
        const bool hasCopy = !copyPath().isEmpty();
        EditorProcess editor({m_path});
        if (hasCopy) {
            editor.waitToShow("Recover the unsaved changes to “hero”?");
            editor.press("Return");
            ++m_recoveries;
        }
        editor.waitToShow("hero[*]");
        for (int steps = below(4); steps > 0; --steps) {
            edit(editor);
            if (below(2) == 0) {
                QElapsedTimer timer;
                timer.start();
                editor.press("Ctrl+S");
                m_saveUs = timer.nsecsElapsed() / 1000;
                m_safe = m_saved = m_keys;
            }
        }
        edit(editor);
        if (moment == Moment::AfterAutosave) {
            QVERIFY(copyReaches(m_keys));
            m_safe = m_keys;
            edit(editor);
        }
        if (moment == Moment::WhileEditing) {
            QThread::msleep(below(600));
            editor.kill();
            return;
        }
        editor.send("Ctrl+S");
        QThread::usleep(m_saveUs * (15 + below(100)) / 100);
        editor.kill();
        ++(keysIn(m_path) == m_keys ? m_newFiles : m_oldFiles);
    }

    void inspectTheRemains()
    {
        const QByteArray file = contentsOf(m_path);
        QVERIFY(file == fileWith(m_saved) || file == fileWith(m_keys));
        m_saved = keysIn(m_path);
        qsizetype kept = m_saved;
        for (const Recovery& recovery : Recovery::abandonedIn(ui::preferences::recoveryFolder())) {
            Diagnostics diagnostics;
            Progress progress;
            const std::optional<LoadedProject> loaded = recovery.read(diagnostics, progress);
            QVERIFY(loaded);
            kept = std::max(kept, loaded->project.clips.first().keys.size());
            QCOMPARE(serializeProject(loaded->project, loaded->path),
                     fileWith(loaded->project.clips.first().keys.size()));
            // Killed between saving and removing the copy. The user is told so, and would discard it.
            if (recovery.isOvertaken())
                recovery.remove();
        }
        QVERIFY(kept >= m_safe && kept <= m_keys);
        m_safe = m_keys = kept;
    }

private slots:
    void init() { QDir(ui::preferences::recoveryFolder()).removeRecursively(); }

    void aHundredKillsLeaveWholeFilesAndTheEdits()
    {
        m_safe = m_saved = m_keys = keysIn(m_path);
        m_sandbox.write("hero.celw", fileWith(m_keys));
        for (int life = 0; life < 100 && !QTest::currentTestFailed(); ++life) {
            liveAndDie(static_cast<Moment>(life % 3));
            inspectTheRemains();
        }
        qInfo("Kills during a save left %d old files and %d new; %d starts recovered work", m_oldFiles,
              m_newFiles, m_recoveries);
        QVERIFY(m_oldFiles > 0 && m_newFiles > 0 && m_recoveries > 0);
    }

    void aLockThatAKillLeftOnTheSettingsIsNotWaitedFor()
    {
        ui::preferences::setLastProject(m_path);
        const QSettings settings(QSettings::IniFormat, QSettings::UserScope, "celwright", "editor");
        QFile lock(settings.fileName() + ".lock");
        QVERIFY(lock.open(QIODevice::WriteOnly));
        // Dated ahead, so that it does not lapse by itself before the test gives up.
        QVERIFY(lock.setFileTime(QDateTime::currentDateTime().addSecs(25), QFile::FileModificationTime));
        EditorProcess editor({});
        editor.waitToShow("hero[*]");
        QVERIFY(!lock.exists());
        editor.kill();
    }

    void anUntitledProjectComesBack()
    {
        EditorProcess first({m_sandbox.path("slime")});
        QTRY_VERIFY_WITH_TIMEOUT(!copyPath().isEmpty(), 30'000);
        const qsizetype keys = keysIn(copyPath()) + 1;
        first.press("Ctrl+D");
        QVERIFY(copyReaches(keys));
        QVERIFY(Recovery::abandonedIn(ui::preferences::recoveryFolder()).isEmpty());
        first.kill();

        EditorProcess second({});
        second.waitToShow("Recover the unsaved changes to “Untitled”?");
        second.press("Return");
        second.waitToShow("Untitled[*]");
        second.press("Ctrl+D");
        QVERIFY(copyReaches(keys + 1));
        second.kill();
    }
};

[[maybe_unused]] static const bool isKillRegistered = registerTest<KillTest>();

} // namespace cel::test

#include "kill_test.moc"
