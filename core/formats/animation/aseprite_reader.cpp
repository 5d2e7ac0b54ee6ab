// Aseprite's own files.
#include "formats/animation/animation_readers.h"
#include "formats/animation/aseprite_drawing.h"

#include <QSet>

namespace cel {
namespace {

using namespace aseprite;

QStringList pathsOf(const QList<StoredLayer>& layers)
{
    QStringList paths;
    QSet<QString> taken;
    for (const StoredLayer& layer : layers) {
        const QString wanted = layer.parent < 0 ? layer.name : paths[layer.parent] + u'/' + layer.name;
        paths.append(uniqueName(wanted, [&](const QString& path) { return taken.contains(path); }));
        taken.insert(paths.last());
    }
    return paths;
}

/// Lists the layers in the content, and returns whether each is drawn.
QList<bool> chooseLayers(const QList<StoredLayer>& layers, AnimationJob& job)
{
    const QStringList paths = pathsOf(layers);
    const QMap<QString, bool>& overrides = job.source().layers;
    QList<bool> shown;
    for (const StoredLayer& layer : layers) {
        const QString& path = paths[shown.size()];
        shown.append(!layer.isReference && overrides.value(path, layer.visible) &&
                     (layer.parent < 0 || shown[layer.parent]));
        if (layer.isReference)
            job.diagnostics().note(job.file(), fill(Tr::tr("the reference layer \"%1\" is left out"), path));
        else
            job.content().layers.append(Layer{path, layer.visible});
    }
    for (const QString& path : overrides.keys()) {
        if (!paths.contains(path))
            job.diagnostics().warn(job.file(),
                                   fill(Tr::tr("there is no layer \"%1\" to show or hide"), path) +
                                       suggestion(path, paths));
    }
    return shown;
}

void decodeAseprite(const QByteArray& bytes, AnimationJob& job)
{
    const File file = parseFile(bytes, job);
    const QList<bool> shown = chooseLayers(file.layers, job);
    job.expectFrames(file.frames.size());
    for (const StoredFrame& frame : file.frames) {
        if (job.cancelled())
            return;
        job.enterNextFrame();
        const Drawing drawing = drawFrame(file, frame, shown);
        job.addFrame(drawing.pixels, drawing.offset, file.size);
    }
    applyTimeline(file.timeline, job.content(), job.file(), job.diagnostics());
}

} // namespace

bool isAseprite(const FileHead& file)
{
    // A WebP has its length where the magic number is, and so could match by chance.
    return file.bytes.size() >= 6 && qFromLittleEndian<quint16>(file.bytes.constData() + 4) == fileMagic &&
           !file.bytes.startsWith("RIFF");
}

SourceContent readAseprite(const Source& source, const QString& path, ReadContext context)
{
    return readAnimation(source, path, context, decodeAseprite);
}

} // namespace cel
