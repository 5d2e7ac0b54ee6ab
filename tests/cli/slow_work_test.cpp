// What the real program does while it works. A lease on a file holds it still for as long as a test needs.
#ifdef __linux__

#include "support/gtest.h"

#include <QDeadlineTimer>
#include <QFile>
#include <QProcess>
#include <QRegularExpression>
#include <QThread>

#include <csignal>
#include <fcntl.h>
#include <unistd.h>

namespace cel::test {
namespace {

template <class Condition>
bool comesTrue(const Condition& condition)
{
    for (const QDeadlineTimer deadline(60'000); !deadline.hasExpired(); QThread::msleep(10)) {
        if (condition())
            return true;
    }
    return false;
}

/// Other processes that open the file wait until this is gone.
class Hold {
public:
    explicit Hold(const QString& path) : m_file(::open(qPrintable(path), O_RDWR | O_CLOEXEC))
    {
        // The holder is told of each by a signal, and this one is ignored.
        EXPECT_EQ(fcntl(m_file, F_SETSIG, SIGURG), 0);
        EXPECT_EQ(fcntl(m_file, F_SETLEASE, F_WRLCK), 0);
    }
    ~Hold() { close(m_file); }
    Q_DISABLE_COPY_MOVE(Hold)

    [[nodiscard]] bool catchesAReader() const
    {
        return comesTrue([this] { return fcntl(m_file, F_GETLEASE) != F_WRLCK; });
    }

private:
    int m_file;
};

class Terminal {
public:
    Terminal() { EXPECT_TRUE(grantpt(m_master) == 0 && unlockpt(m_master) == 0); }
    ~Terminal() { close(m_master); }
    Q_DISABLE_COPY_MOVE(Terminal)

    [[nodiscard]] QString device() const { return ptsname(m_master); }

    /// All that has been written to it so far.
    const QString& received()
    {
        std::array<char, 4096> bytes{};
        for (ssize_t size = 0; (size = read(m_master, bytes.data(), bytes.size())) > 0;)
            m_received += QString::fromUtf8(bytes.data(), size);
        return m_received;
    }

    /// What is left on the screen.
    QString screen()
    {
        QStringList lines;
        for (const QString& written : received().split(u'\n')) {
            QString line;
            for (const QString& pass : written.split(u'\r'))
                line = pass + line.mid(pass.size());
            lines.append(line.trimmed());
        }
        return lines.join(u'\n');
    }

private:
    int m_master = posix_openpt(O_RDWR | O_NOCTTY | O_NONBLOCK | O_CLOEXEC);
    QString m_received;
};

class SlowWork : public testing::Test {
protected:
    void start(QProcess& process, const QStringList& arguments) const
    {
        process.setWorkingDirectory(sandbox.path());
        process.start(CELWRIGHT_PROGRAM, arguments);
        ASSERT_TRUE(process.waitForStarted());
    }

    /// Runs the command, and changes the project while that reads the art.
    void expectItToSpareAnEdit(const QStringList& arguments) const
    {
        const QByteArray edited = contentsOf(project).replace("\"fps\": 3", "\"fps\": 4");
        QProcess process;
        {
            const Hold hold(sandbox.path("coin.png"));
            start(process, arguments);
            ASSERT_TRUE(hold.catchesAReader());
            sandbox.write("hero.celw", edited);
        }
        ASSERT_TRUE(process.waitForFinished());
        EXPECT_EQ(process.exitCode(), 1);
        EXPECT_TRUE(mentions(process.readAllStandardError(), {"hero.celw: the file has changed on disk"}));
        EXPECT_EQ(contentsOf(project), edited);
    }

    Sandbox sandbox;
    QString project = sandbox.copySample();
};

TEST_F(SlowWork, ProgressShowsOnATerminalOnlyAndIsErased)
{
    Terminal terminal;
    QProcess piped;
    QProcess watched;
    watched.setStandardErrorFile(terminal.device());
    {
        const Hold hold(sandbox.path("coin.png"));
        start(piped, {"check", "hero.celw"});
        ASSERT_TRUE(hold.catchesAReader());
        start(watched, {"check", "hero.celw"});
        ASSERT_TRUE(comesTrue([&] { return terminal.received().count(u'%') >= 2; }));
        EXPECT_TRUE(terminal.screen().contains(QRegularExpression(R"(^Reading \[[#.]{20}\] +\d+% .$)")))
            << terminal.screen().toStdString();
    }
    ASSERT_TRUE(piped.waitForFinished() && watched.waitForFinished());
    EXPECT_TRUE(comesTrue([&] { return terminal.screen().isEmpty(); })) << terminal.screen().toStdString();
    EXPECT_EQ(watched.readAllStandardOutput(), "hero.celw: no problems\n");
    EXPECT_EQ(piped.readAllStandardError(), "");
}

TEST_F(SlowWork, ImportSparesAProjectThatChangesMeanwhile)
{
    expectItToSpareAnEdit({"import", "coin.png", "--strip", "2", "-o", "hero.celw"});
}

TEST_F(SlowWork, UpdateSparesAProjectThatChangesMeanwhile)
{
    sandbox.write("hero.celw", contentsOf(project).replace("abs(vx) > 0.1", "vx > 0.1"));
    expectItToSpareAnEdit({"test", "hero.celw", "--update"});
}

TEST_F(SlowWork, AnInterruptedExportWritesNothingAndEndsByTheSignal)
{
    QProcess process;
    {
        const Hold hold(sandbox.path("coin.png"));
        start(process, {"export", "hero.celw"});
        ASSERT_TRUE(hold.catchesAReader());
        process.terminate();
    }
    ASSERT_TRUE(process.waitForFinished());
    EXPECT_EQ(process.exitStatus(), QProcess::CrashExit);
    EXPECT_FALSE(QFile::exists(sandbox.path("export")));
}

} // namespace
} // namespace cel::test

#endif
