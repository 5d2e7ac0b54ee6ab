// Running other programs. Both functions throw if the program fails.
#pragma once

#include <QStringList>

namespace cel::bench {

/// Gives its standard output.
QByteArray runProgram(const QStringList& command, const QString& workingFolder = {});

struct Cost {
    double seconds = 0;
    double peakMb = 0;
};

Cost costOf(const QStringList& command, const QString& workingFolder);

} // namespace cel::bench
