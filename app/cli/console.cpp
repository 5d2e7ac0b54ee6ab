#include "console.h"

#include "base/text.h"
#include "commands.h"

#include <iostream>

namespace cel::cli {

void print(const QByteArray& bytes)
{
    std::cout.write(bytes.data(), bytes.size());
}

void printLine(const QString& line)
{
    print(line.toUtf8() + '\n');
}

int report(const Diagnostics& diagnostics)
{
    const QStringList labels{Tr::tr("note"), Tr::tr("warning"), Tr::tr("error")};
    for (const Diagnostic& diagnostic : diagnostics.list())
        std::cerr << (labels[static_cast<int>(diagnostic.severity)] + ": " + diagnostic.text() + u'\n')
                         .toStdString();
    return diagnostics.hasErrors() ? badInput : success;
}

std::optional<LoadedProject> openProject(const QString& path)
{
    Diagnostics diagnostics;
    Progress unwatched;
    std::optional<LoadedProject> loaded = Document::read(path, diagnostics, unwatched);
    report(diagnostics);
    return loaded;
}

} // namespace cel::cli
