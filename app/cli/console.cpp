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
    if (loaded) {
        // As the editor would, though nothing is saved.
        for (const ArtChange& change : followArt(loaded->project, loaded->art)) {
            const QString source = findById(loaded->project.sources, change.source)->name;
            loaded->warnings.append(
                change.describe({loaded->path, fill(Tr::tr("source \"%1\" has changed"), source)}));
        }
        loaded->art = Art::load(loaded->project, *loaded->images, unwatched, loaded->art);
    }
    report(loaded ? loaded->warnings : diagnostics);
    return loaded;
}

} // namespace cel::cli
