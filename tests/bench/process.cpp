#include "process.h"

#include "base/text.h"
#include "support/fixtures.h"

#include <QElapsedTimer>
#include <QProcess>

#include <stdexcept>

namespace cel::bench {

QByteArray runProgram(const QStringList& command, const QString& workingFolder)
{
    QProcess process;
    process.setWorkingDirectory(workingFolder);
    process.start(command.first(), command.sliced(1));
    if (!process.waitForFinished(-1))
        throw std::runtime_error(fill("%1: %2", command.first(), process.errorString()).toStdString());
    if (process.exitStatus() != QProcess::NormalExit || process.exitCode() != 0)
        throw std::runtime_error(command.join(u' ').left(200).toStdString() + " failed:\n" +
                                 process.readAllStandardError().toStdString());
    return process.readAllStandardOutput();
}

// GNU time starts the command, since a child of this process would inherit its peak memory.
Cost costOf(const QStringList& command, const QString& workingFolder)
{
    const test::Sandbox sandbox;
    const QString peak = sandbox.path("peak");
    QElapsedTimer timer;
    timer.start();
    runProgram(QStringList{"time", "-f", "%M", "-o", peak} + command, workingFolder);
    const double seconds = static_cast<double>(timer.nsecsElapsed()) / 1e9;
    return {seconds, test::contentsOf(peak).trimmed().toDouble() / 1024};
}

} // namespace cel::bench
