// The `frames` format: an untrimmed PNG for each frame, and an index.
#include "formats/writers.h"

#include "base/text.h"
#include "formats/engines/export_json.h"
#include "formats/engines/name_spelling.h"
#include "imaging/parallel.h"
#include "imaging/png_writer.h"

#include <QRegularExpression>
#include <QSet>

namespace cel {
namespace {

/// A path with no suffix that is legal on any system and cannot lead out of the folder.
QString safeStem(QString frameName)
{
    static const QRegularExpression illegal(R"([\x00-\x1f<>:"\\|?*.]|^ | $)");
    static const QRegularExpression device("^(con|prn|aux|nul|com\\d|lpt\\d)$",
                                           QRegularExpression::CaseInsensitiveOption);
    constexpr qsizetype longestPart = 60;
    constexpr qsizetype deepest = 8;

    if (hasImageName(frameName))
        frameName.truncate(frameName.lastIndexOf(u'.'));
    QStringList parts = frameName.split(u'/', Qt::SkipEmptyParts);
    for (QString& part : parts)
        part = part.left(longestPart).replace(illegal, "_").replace(device, "_\\1");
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

    Json index = Json::object().inLines();
    QSet<QString> taken;
    QHash<QString, int> lastSuffixes;
    for (qsizetype i = 0; i < frames.size(); ++i) {
        const QString wanted = safeStem(frames[i]->name);
        QString stem = wanted;
        while (taken.contains(asDisksCompare(stem)))
            stem = fill("%1_%2", wanted, 1 + ++lastSuffixes[asDisksCompare(wanted)]);
        taken.insert(asDisksCompare(stem));
        files[i].name = stem + ".png";
        index.add(frames[i]->name, files[i].name);
    }
    return files << jsonFile("index.json", index);
}

} // namespace cel
