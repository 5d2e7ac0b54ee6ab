// Runs the real program, in surroundings that a test chooses.
#pragma once

#include "support/gtest.h"

#include <QProcess>

namespace cel::test {

struct ProgramRun {
    int status; ///< -1 if it crashed or hung.
    QByteArray out;
    QString err;
};

inline ProgramRun runProgramIn(const QString& folder, const QStringList& arguments,
                               const std::function<void(QProcess&)>& prepare = {})
{
    constexpr int hangsAfterMs = 300'000;
    QProcess process;
    process.setWorkingDirectory(folder);
    if (prepare)
        prepare(process);
    process.start(CELWRIGHT_PROGRAM, arguments);
    const bool hasEnded =
        process.waitForFinished(hangsAfterMs) && process.exitStatus() == QProcess::NormalExit;
    return {hasEnded ? process.exitCode() : -1, process.readAllStandardOutput(),
            process.readAllStandardError()};
}

} // namespace cel::test
