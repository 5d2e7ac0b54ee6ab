// The `frames` format: an untrimmed PNG for each frame, and an index.
#include "export/writers/writers.h"

#include "base/parallel.h"
#include "export/writers/export_json.h"
#include "export/writers/name_spelling.h"
#include "image/codecs/png_writer.h"

#include <QRegularExpression>

namespace cel {
namespace {

/// A path with no suffix that is legal on any system and cannot lead out of the folder.
QString asPath(const QString& frameName)
{
    static const QRegularExpression outerSpace("^ | $"); // Windows drops it from a folder's name.
    constexpr qsizetype deepest = 8;

    const QString stem = hasImageName(frameName) ? frameName.first(frameName.lastIndexOf(u'.')) : frameName;
    QStringList parts = stem.split(u'/', Qt::SkipEmptyParts);
    for (QString& part : parts)
        part = fileNameRules.spell(part).replace(outerSpace, "_");
    return parts.isEmpty() ? QStringLiteral("_") : parts.last(std::min(parts.size(), deepest)).join(u'/');
}

} // namespace

QList<OutputFile> writeFrames(const ExportJob& job)
{
    const Diagnostics found = job.art.diagnostics(job.projectPath);
    job.diagnostics.append(found);
    if (found.hasErrors())
        return {};

    const QList<const Frame*>& frames = job.art.frames();
    job.progress.expect(frames.size());
    auto files = mappedInParallel(frames, [&](const Frame* frame) {
        job.progress.step();
        return OutputFile{{}, job.progress.cancelled() ? QByteArray() : encodePng(frame->image.untrimmed())};
    });

    QStringList names;
    for (const Frame* frame : frames)
        names.append(frame->name);
    const QHash<QString, QString> paths = respell(names, {asPath, asDisksCompare});
    Json index = Json::object().inLines();
    for (qsizetype i = 0; i < frames.size(); ++i) {
        files[i].name = paths[frames[i]->name] + ".png";
        index.add(frames[i]->name, files[i].name);
    }
    return files << jsonFile("index.json", index);
}

} // namespace cel
